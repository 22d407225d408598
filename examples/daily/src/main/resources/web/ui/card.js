import { day, now } from "../day.js";
import { bests, streaks } from "../keep/shelves.js";
import { daysInARow } from "../keep/streak.js";
import { askForPlayer, Refusal } from "../server.js";
import { element, screen, write } from "./dom.js";
import { nameForm } from "./name-form.js";
import { offerToShare } from "./share.js";
import { CAUSES, isolated, number, ordinal } from "./words.js";

/** @import { Round } from "../engine.js" */
/** @import { Outbox } from "../keep/outbox.js" */
/** @import { Run } from "../keep/shelves.js" */
/** @import { Standing } from "../server.js" */
/** @import { Sound } from "./sound.js" */

/**
 * A run on the card. Once `asked`, the server tells of the `player`, and of the `rival` one place above.
 * @typedef {{run: Run, length: number, asked?: true, player?: Standing, rival?: Standing}} Shown
 */

/** Time to see what happened, and for a last swipe not to press a button. */
const DELAY_MS = 700;

const KEPT = {
  connection: "No connection. This run is kept, and will be sent when there is one.",
  server: "The server is busy. This run is kept, and will be sent soon.",
};

/** The card at a run's end. It follows the run through the outbox. */
export class Card {
  #outbox;
  #sound;
  #naming;
  #timer = 0;

  /** @type {Shown | undefined} */
  #shown;

  /**
   * @param {Outbox} outbox
   * @param {Sound} sound
   */
  constructor(outbox, sound) {
    this.#outbox = outbox;
    this.#sound = sound;
    this.#naming = nameForm(element("card"), outbox, () => element("again").focus());
    outbox.addEventListener("change", () => this.#update());
  }

  /**
   * @param {Run} run
   * @param {Round} round
   * @param {boolean} isRecord
   */
  show(run, round, isRecord) {
    this.#shown = { run, length: round.length() };
    write(element("cause"), CAUSES[round.cause()]);
    write(element("final-score"), number(run.score));
    write(element("length"), number(round.length()));
    element("record").hidden = !isRecord;
    this.#update();
    this.#timer = window.setTimeout(() => this.#appear(isRecord), round.cause() === "QUIT" ? 0 : DELAY_MS);
  }

  hide() {
    clearTimeout(this.#timer);
    this.#shown = undefined;
  }

  /** @param {boolean} isRecord */
  #appear(isRecord) {
    if (screen() !== "play") return;
    element("card").hidden = false;
    if (isRecord) this.#sound.play("record");
    // On a phone, focus in the field would put a keyboard over the score.
    const typing = !this.#naming.form.hidden && matchMedia("(pointer: fine)").matches;
    (typing ? this.#naming.input : element("again")).focus({ preventScroll: true });
  }

  #update() {
    if (!this.#shown) return;
    const { run, length, player, rival } = this.#shown;
    const best = Math.max(bests.get(run.day)?.score ?? 0, player?.best.score ?? 0);
    const place = player ? ordinal(player.best.rank) : "";
    const among = player ? `of ${number(player.players)}` : "";
    const isOver = day.phase === "today" && now() >= day.endsAt;
    const days = run.counts ? daysInARow(streaks.get("latest"), run.day) : 0;
    write(element("days"), number(days));
    write(element("rival"), rival ? `Next up: ${isolated(rival.best.name)}, with ${number(rival.best.score)}.` : "");
    write(element("best"), number(best));
    write(element("place"), place || "–");
    write(element("place-label"), among || "Place");
    write(element("fate"), this.#fateOf(run));
    write(element("again"), isOver || run.day !== day.date ? "Play today’s board" : "Play again");
    element("in-a-row").hidden = days < 2;
    element("race-again").hidden = isOver || !bests.get(day.date);
    if (best > run.score) element("record").hidden = true;
    this.#naming.form.hidden = !run.counts || this.#outbox.name !== "";
    offerToShare(run, length, player?.best.score === run.score ? `${place} ${among}` : "", days);
    if (this.#outbox.answered.has(run.id)) this.#askForPlace(this.#shown);
  }

  /** @param {Shown} shown */
  async #askForPlace(shown) {
    if (shown.asked) return;
    shown.asked = true;
    try {
      shown.player = await askForPlayer({ day: shown.run.day, name: this.#outbox.name });
      this.#update();
      const above = shown.player.best.rank - 1;
      if (above > 0) shown.rival = await askForPlayer({ day: shown.run.day, rank: String(above) });
    } catch {
      // The run has its answer, and the card can do without the rest.
    }
    this.#update();
  }

  /** @param {Run} run */
  #fateOf(run) {
    const { answered, name, obstacle } = this.#outbox;
    const answer = answered.get(run.id)?.answer;
    if (!run.counts) return "Practice, so it is not on the leaderboard.";
    if (!answer) return !name ? "" : obstacle ? KEPT[obstacle] : "Sending…";
    if (answer instanceof Refusal) return whyRefused(run, answer);
    if (answer.duplicate && answer.name !== (this.#shown?.player?.best.name ?? name)) {
      return `${isolated(answer.name)} made these very moves first, so they do not count again.`;
    }
    const when = run.day === day.date && now() < day.endsAt ? "" : ` on ${run.label}`;
    return `Verified, and counted for ${isolated(answer.name)}${when}.`;
  }
}

/**
 * @param {Run} run
 * @param {Refusal} refusal
 */
export function whyRefused(run, refusal) {
  const isLate = refusal.status === 410 || now() >= run.closesAt;
  return `Your run of ${number(run.score)} did not count: ${isLate ? `${run.label} had closed` : refusal.message}.`;
}
