// Puts the page's parts together. The rules of the game are in none of them, but in engine.js, compiled from Java.

import { now } from "./day.js";
import { Outbox } from "./keep/outbox.js";
import { bests, streaks, unfinished } from "./keep/shelves.js";
import { extended } from "./keep/streak.js";
import { Card } from "./ui/card.js";
import { element, onTap } from "./ui/dom.js";
import { Home } from "./ui/home.js";
import { Player } from "./ui/player.js";
import { Stage } from "./ui/stage.js";
import { Viewer } from "./ui/viewer.js";

/** @import { Round } from "./engine.js" */
/** @import { Run } from "./keep/shelves.js" */

const outbox = new Outbox();
const home = new Home(outbox);
const stage = new Stage();
const card = new Card(outbox, stage.sound);
const viewer = new Viewer(stage);
const player = new Player(stage, finish, () => {
  home.tell("Your run has gone on in another tab.");
  history.back();
});

for (const id of ["play", "again"]) onTap(id, () => begin(false));
for (const id of ["race", "race-again"]) onTap(id, () => begin(true));
onTap("continue", () => takeUp(home.unfinishedRun));
onTap("to-standings", () => {
  addEventListener("popstate", () => setTimeout(() => element("standings").scrollIntoView()), { once: true });
  history.back();
});

element("home").addEventListener("click", (event) => {
  const rank = /** @type {Element} */ (event.target).closest(".watch")?.getAttribute("data-rank");
  if (!rank) return;
  event.preventDefault();
  home.tell("");
  viewer.open(rank).catch(() => {
    home.tell("That run could not be fetched. Try again when there is a connection.");
    element("notice").scrollIntoView({ block: "nearest" });
  });
});

addEventListener("popstate", () => {
  player.leave();
  card.hide();
  stage.close();
  home.update();
  home.refresh();
});

// The history's entry says which run this tab had on its stage before a reload.
takeUp(unfinished.get(history.state?.run));
outbox.send();
keepForOffline();

/** @param {boolean} racing */
async function begin(racing) {
  if (await home.isOutdated()) return location.assign("./");
  home.tell("");
  card.hide();
  player.begin(racing);
}

/** @param {Run | undefined} run */
function takeUp(run) {
  if (!run) return;
  try {
    player.takeUp(run);
    home.tell("");
  } catch {
    unfinished.remove(run.id);
    home.tell("Your unfinished run was damaged, and could not be opened.");
  }
}

/**
 * @param {Run} run
 * @param {Round} round
 */
function finish(run, round) {
  const before = bests.get(run.day)?.score ?? 0;
  if (run.score > before) bests.put(run.day, run);
  if (run.counts && now() < run.closesAt) streaks.put("latest", extended(streaks.get("latest"), run.day));
  if (run.counts) outbox.add(run);
  card.show(run, round, before > 0 && run.score > before);
}

/** Browsers have service workers only over HTTPS and on localhost. Without one, all else works. */
async function keepForOffline() {
  const files = [...document.querySelectorAll("link")].map((link) => link.href).filter((href) => href.includes("/v/"));
  if (!(await navigator.serviceWorker?.register("offline.js").catch(() => undefined))) return;
  const { active } = await navigator.serviceWorker.ready;
  active?.postMessage({ page: location.href, files: [...new Set(files)] });
}
