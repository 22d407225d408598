import { Picture } from "../draw/picture.js";
import { element, onTap, write } from "./dom.js";
import { Sound } from "./sound.js";
import { number } from "./words.js";

/** @import { Round } from "../engine.js" */
/** @typedef {{round: Round, ghost?: Round, caption: () => string, onFrame?: () => void}} Show */

const HUNGRY_SECONDS = 6;

/** The screen on which a round runs, played or watched: its picture, its score and meters, and the frame loop. */
export class Stage {
  sound = new Sound();

  /** The round's seconds for each real one. */
  rate = 1;

  #picture = new Picture(element("board", HTMLCanvasElement));
  #isRunning = false;
  #frame = 0;
  #lastFrameAt = 0;
  #hungerSeconds = 0;

  /** @type {Show | undefined} */
  #show;

  constructor() {
    onTap("leave", () => history.back());
  }

  get isRunning() {
    return this.#isRunning;
  }

  /**
   * Shows a round, standing still. The browser's Back then leads home, and not away from the site.
   * @param {"play" | "watch"} mode
   * @param {Show} show
   * @param {string} [run] the id of the run that a reload comes back to
   */
  open(mode, show, run) {
    if (history.state) history.replaceState({ run }, "");
    else history.pushState({ run }, "");
    document.body.dataset.screen = mode;
    element("viewer").hidden = mode !== "watch";
    for (const id of ["waiting", "card"]) element(id).hidden = true;
    element("board").classList.remove("crashed");
    this.#show = show;
    this.rate = 1;
    this.#picture.show(show.round, show.ghost);
    show.round.listen((kind) => {
      this.sound.play(kind === "end" && show.round.cause() === "FULL" ? "record" : kind);
      if (kind === "end") element("board").classList.toggle("crashed", ["WALL", "BODY"].includes(show.round.cause()));
    });
    this.run(false);
  }

  close() {
    this.run(false);
    this.#show = undefined;
    document.body.dataset.screen = "home";
  }

  /** @param {boolean} running */
  run(running) {
    this.#isRunning = running;
    element("pause").setAttribute("aria-pressed", String(!running));
    this.redraw();
  }

  /** Frames come only while something moves, to spare the battery. */
  redraw() {
    if (this.#frame) return;
    this.#lastFrameAt = 0;
    this.#frame = requestAnimationFrame(this.#onFrame);
  }

  /** @param {number} time */
  #onFrame = (time) => {
    if (this.#show) this.#advance(this.#show, this.#lastFrameAt ? (time - this.#lastFrameAt) / 1000 : 0);
    this.#lastFrameAt = time;
    this.#frame = this.#show && (this.#isRunning || this.#picture.isBusy) ? requestAnimationFrame(this.#onFrame) : 0;
  };

  /**
   * @param {Show} show
   * @param {number} seconds
   */
  #advance({ round, ghost, caption, onFrame }, seconds) {
    if (this.#isRunning) {
      ghost?.advance(seconds * this.rate);
      round.advance(seconds * this.rate);
      if (round.cause()) this.run(false);
    }
    this.#picture.draw(seconds * this.rate);
    write(element("score"), number(round.score()));
    write(element("caption"), caption());
    this.#showMeters(round);
    onFrame?.();
  }

  /** @param {Round} round */
  #showMeters(round) {
    const secondsOf = (/** @type {number} */ ticks) => Math.ceil(ticks / round.ticksPerSecond());
    const hunger = secondsOf(round.hungerLeft());
    const isHungry = hunger <= HUNGRY_SECONDS && !round.cause();
    if (isHungry && hunger !== this.#hungerSeconds && this.#isRunning) this.sound.play("hungry");
    this.#hungerSeconds = hunger;
    showMeter("hunger", `${hunger} s`, round.hungerLeft() / round.fullHunger(), isHungry);
    const [, , points, life = 0, fullLife = 1] = round.bug();
    showMeter("bug", life ? `+${points} · ${secondsOf(life)} s` : "", life / fullLife, life > 0);
  }
}

/**
 * @param {string} id
 * @param {string} text
 * @param {number} fraction
 * @param {boolean} urgent
 */
function showMeter(id, text, fraction, urgent) {
  const meter = element(id);
  const [, figure, track] = meter.children;
  write(figure, text);
  /** @type {HTMLElement} */ (track.firstChild).style.transform = `scaleX(${fraction})`;
  meter.classList.toggle("urgent", urgent);
}
