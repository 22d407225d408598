import { receipt, resize, steer } from "./requests.js";

/**
 * @import { Line } from "./line.js"
 * @import { View } from "./requests.js"
 * @import { World } from "./world.js"
 * @typedef {{heading: number, boost: boolean}} Course
 */

const SNAPSHOTS_PER_RECEIPT = 4;

/** Tells the server the player's course and view when they change, and how many snapshots have arrived. */
export class Helm {
  #line;
  #world;
  #heading = Number.NaN;
  #boost = false;
  #width = 0;
  #height = 0;
  #acknowledged = 0;

  /**
   * @param {Line} line
   * @param {World} world
   */
  constructor(line, world) {
    this.#line = line;
    this.#world = world;
  }

  /** A new snake, or a new line, has been told nothing. */
  reset() {
    this.#heading = Number.NaN;
    this.#width = 0;
  }

  /** @param {Course} course */
  steer({ heading, boost }) {
    if (heading === this.#heading && boost === this.#boost) return;
    this.#heading = heading;
    this.#boost = boost;
    this.#acknowledged = this.#world.receipt;
    this.#line.send(steer(heading, boost, this.#acknowledged));
  }

  /** Call it for each snapshot, since a hidden tab gets those but gets no frames, and few timers. */
  acknowledge() {
    if (((this.#world.receipt - this.#acknowledged) & 0xff) < SNAPSHOTS_PER_RECEIPT) return;
    this.#acknowledged = this.#world.receipt;
    this.#line.send(receipt(this.#acknowledged));
  }

  /** @param {View} view */
  look(view) {
    if (view.width === this.#width && view.height === this.#height) return;
    this.#width = view.width;
    this.#height = view.height;
    this.#line.send(resize(view));
  }
}
