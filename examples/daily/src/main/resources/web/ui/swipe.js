/** @import { Direction } from "../engine.js" */

/** How far a finger goes, in CSS pixels, for a stroke's first turn and for each later one. */
const FIRST = 14;
const NEXT = 22;

/** A flick too short for that still counts when the finger lifts. */
const FLICK = 8;

/** A thumb moves in an arc, so a later turn must be this many times more one way than the other. */
const CLEARLY = 1.6;

/** One finger's stroke, which gives a direction each time that it sets off a new way. */
export class Swipe {
  #x;
  #y;

  /** @type {Direction | undefined} */
  #way;

  /**
   * @param {number} x
   * @param {number} y
   */
  constructor(x, y) {
    this.#x = x;
    this.#y = y;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {boolean} lifted
   */
  moveTo(x, y, lifted) {
    const [dx, dy] = [x - this.#x, y - this.#y];
    const [most, least] = [Math.max(Math.abs(dx), Math.abs(dy)), Math.min(Math.abs(dx), Math.abs(dy))];

    /** @type {Direction} */
    const way = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "RIGHT" : "LEFT") : dy > 0 ? "DOWN" : "UP";
    const turns =
      way !== this.#way && (this.#way ? most >= NEXT && most >= CLEARLY * least : most >= (lifted ? FLICK : FIRST));
    // The next turn is measured from the last point that was going the old way, or no clear way at all.
    if (turns || (way === this.#way && most >= FLICK) || most >= 2 * NEXT) {
      this.#x = x;
      this.#y = y;
    }
    if (!turns) return undefined;
    this.#way = way;
    return way;
  }
}
