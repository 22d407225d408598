import { day, now, setClockBy } from "../day.js";
import { Picture } from "../draw/picture.js";
import { play } from "../engine.js";
import { bests, streaks, unfinished } from "../keep/shelves.js";
import { daysInARow } from "../keep/streak.js";
import { ask, Refusal } from "../server.js";
import { whyRefused } from "./card.js";
import { element, onTap, screen, write } from "./dom.js";
import { nameForm } from "./name-form.js";

/** @import { Outbox } from "../keep/outbox.js" */

const REFRESH_EVERY_MS = 60_000;

/** How long Play waits to hear of a new day. */
const PATIENCE_MS = 3000;

/** The first screen and the leaderboard. The server writes them, and this keeps them fresh. */
export class Home {
  #outbox;
  #news = "";
  #isOffline = false;

  /** What the leaderboard was last fetched for, and how many times it has been. */
  #fetchedFor = "";
  #fetches = 0;

  /** Whether the server has said that the day has moved on since this page was written. */
  #isOutdated = false;

  /** @param {Outbox} outbox */
  constructor(outbox) {
    this.#outbox = outbox;
    new Picture(element("preview", HTMLCanvasElement)).show(play(day.map, day.seed));
    const naming = element("naming", HTMLDialogElement);
    const { input } = nameForm(naming, outbox, () => naming.close());
    onTap("help", () => element("rules", HTMLDialogElement).showModal());
    for (const id of ["rename", "add-name"]) {
      onTap(id, () => {
        naming.showModal();
        input.value = outbox.name;
        input.focus();
      });
    }
    for (const dialog of document.querySelectorAll("dialog")) {
      dialog.addEventListener("click", (event) => isOutside(dialog, event) && dialog.close());
    }
    outbox.addEventListener("change", () => {
      if (this.#fetchedFor !== this.#standing) this.refresh();
      this.update();
    });
    for (const shelf of [bests, streaks, unfinished]) shelf.watch(() => this.update());
    const refreshIfSeen = () => screen() === "home" && !document.hidden && this.refresh();
    document.addEventListener("visibilitychange", refreshIfSeen);
    addEventListener("online", refreshIfSeen);
    setInterval(refreshIfSeen, REFRESH_EVERY_MS);
    element("play", HTMLButtonElement).disabled = false;
  }

  /** The latest unfinished run that is of this day, or that can still count while this is today. */
  get unfinishedRun() {
    const canCount = (/** @type {{counts: boolean, closesAt: number}} */ run) => run.counts && now() < run.closesAt;
    return unfinished.all().findLast((run) => run.day === day.date || (day.phase === "today" && canCount(run)));
  }

  /** @param {string} news shown until there is other news */
  tell(news) {
    this.#news = news;
    this.update();
  }

  update() {
    const { name, waiting } = this.#outbox;
    const [notice, run] = [this.#notice(), this.unfinishedRun];
    const days = day.phase === "today" ? daysInARow(streaks.get("latest"), day.date) : 0;
    write(element("streak-days"), `${days} ${days === 1 ? "day" : "days"}`);
    write(element("notice"), notice);
    write(element("own-name"), name);
    write(element("play"), run ? "New run" : day.phase === "today" ? "Play" : "Practise");
    element("streak").hidden = days === 0;
    element("notice").hidden = !notice;
    element("signature").hidden = !name;
    element("add-name").hidden = name !== "" || waiting.length === 0;
    element("continue").hidden = !run;
    element("race").hidden = !bests.get(day.date);
  }

  /** Takes the parts that change from a fresh copy of this page, and moves on if the day has. */
  async refresh() {
    const turn = ++this.#fetches;
    const query = new URLSearchParams(location.search);
    query.set("day", day.date);
    if (this.#outbox.name) query.set("name", this.#outbox.name);
    this.#fetchedFor = this.#standing;
    const page = await fetchPage(`./?${query}`);
    if (turn !== this.#fetches) return;
    this.#isOffline = !page;
    if (page) {
      setClockBy(page);
      this.#isOutdated = page.body.dataset.phase !== day.phase;
      for (const part of page.querySelectorAll("[data-live]")) {
        if (!part.isEqualNode(element(part.id))) element(part.id).replaceWith(part);
      }
    }
    this.update();
    if (this.#isOutdated && screen() === "home" && !document.querySelector("dialog[open]")) location.reload();
  }

  /** Whether to load the page again rather than begin a run on it. With no connection, it is all that there is. */
  async isOutdated() {
    if (day.phase !== "today") return false;
    if (now() >= day.endsAt) await Promise.race([this.refresh(), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
    return this.#isOutdated;
  }

  /** Changes whenever the player's own row may have. */
  get #standing() {
    return `${this.#outbox.answered.size} ${this.#outbox.name}`;
  }

  #notice() {
    const { answered, name, waiting, obstacle } = this.#outbox;
    const last = [...answered.values()].at(-1);
    const kept = waiting.length === 1 ? "Your run is kept" : `${waiting.length} runs are kept`;
    if (this.#news) return this.#news;
    if (waiting.length > 0 && !name) return `${kept} until you add your name, below.`;
    if (waiting.length > 0 && obstacle) return `${kept}, and will be sent when the server can be reached.`;
    if (last?.answer instanceof Refusal) return whyRefused(last.run, last.answer);
    if (!this.#isOffline) return "";
    const isLate = day.phase === "today" && now() >= day.closesAt;
    return isLate
      ? "No connection. This is an old board, and runs on it will not count."
      : "No connection. You can still play.";
  }
}

/** @param {string} path */
async function fetchPage(path) {
  try {
    const page = new DOMParser().parseFromString(await (await ask(path)).text(), "text/html");
    return page.body.dataset.now ? page : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {MouseEvent} click
 */
function isOutside(dialog, { target, x, y }) {
  const box = dialog.getBoundingClientRect();
  return target === dialog && (x < box.left || x > box.right || y < box.top || y > box.bottom);
}
