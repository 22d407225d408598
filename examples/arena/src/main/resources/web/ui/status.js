import { byId } from "./dom.js";
import { fateOf } from "./fate.js";

/**
 * @import { Phase } from "../net/session.js"
 * @import { World } from "../net/world.js"
 */

const REFRESH_MS = 250;
const REMARK_MS = 5000;

/** The banner below the head. Trouble with the line comes first, then a passing remark, then what the game says. */
export class Status {
  /** What the game has to say in each phase, if anything. @type {(phase: Phase) => string} */
  advice = () => "";

  #world;
  #phase;
  #heardAt = 0;
  #remark = { text: "", until: 0 };

  /**
   * @param {World} world
   * @param {() => Phase} phase
   */
  constructor(world, phase) {
    this.#world = world;
    this.#phase = phase;
    setInterval(() => this.refresh(), REFRESH_MS);
  }

  /** Call it for each snapshot. */
  hear() {
    this.#heardAt = performance.now();
  }

  /** @param {string} text to show for a few seconds of play */
  remark(text) {
    this.#remark = { text, until: performance.now() + REMARK_MS };
    this.refresh();
  }

  refresh() {
    const text = this.#text();
    if (byId("status").textContent !== text) byId("status").textContent = text;
  }

  #text() {
    const phase = this.#phase();
    switch (phase.name) {
      case "stalled":
        return `The connection has stalled. ${this.#fate()}`;
      case "resuming":
        return phase.restart ? "The server is restarting. Your snake is kept." : `Reconnecting… ${this.#fate()}`;
      case "joining":
        return this.advice(phase) || "Joining…";
      case "playing":
        return performance.now() < this.#remark.until ? this.#remark.text : this.advice(phase);
      default:
        return "";
    }
  }

  #fate() {
    const { seated, tick } = this.#world;
    return seated ? fateOf(seated, tick, (performance.now() - this.#heardAt) / 1000) : "";
  }
}
