import { PLACES_PER_POINT } from "../net/remote-snake.js";
import { FINE } from "../net/wire.js";
import { BLAZING, colourOf, glow, HALO_REACH, speck } from "./neon.js";

/**
 * @import { RemoteSnake } from "../net/remote-snake.js"
 * @import { Camera } from "./camera.js"
 */

const BURSTS = 12;
const MOST_SPARKS = 160;
const LIFE_TICKS = 32;
const FLIGHT = 90 * FINE;

/** The sparks that a dead snake's body breaks into. */
class Burst {
  born = Number.NEGATIVE_INFINITY;
  colour = "";
  radius = 0;
  count = 0;

  /** Where each starts, and how far it flies: x, y, dx and dy by turns. */
  sparks = new Int32Array(4 * MOST_SPARKS);

  /**
   * @param {RemoteSnake} snake
   * @param {{tick: number}} moment
   */
  light(snake, moment) {
    snake.pose(moment);
    const length = snake.front - snake.back;
    this.born = moment.tick;
    this.colour = colourOf(snake);
    this.radius = snake.radius;
    this.count = Math.min(MOST_SPARKS, 12 + Math.floor(length / PLACES_PER_POINT));
    for (let i = 0; i < this.count; i++) {
      const place = snake.front - Math.floor((length * i) / this.count);
      const angle = 2 * Math.PI * Math.random();
      const far = FLIGHT * Math.random();
      this.sparks.set([snake.xAt(place), snake.yAt(place), far * Math.cos(angle), far * Math.sin(angle)], 4 * i);
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Camera} camera
   * @param {{tick: number}} moment
   */
  draw(pen, camera, moment) {
    const left = 1 - (moment.tick - this.born) / LIFE_TICKS;
    if (left <= 0 || left > 1) return;
    const { sparks } = this;
    const flown = 1 - left * left * left;
    const width = (1.3 * this.radius * left) | 0;
    pen.beginPath();
    for (let i = 0; i < 4 * this.count; i += 4) {
      const x = (sparks[i] + sparks[i + 2] * flown) | 0;
      const y = (sparks[i + 1] + sparks[i + 3] * flown) | 0;
      if (camera.shows(x, y, HALO_REACH * width)) speck(pen, x, y);
    }
    glow(pen, this.colour, BLAZING, width);
  }
}

/** The last few deaths. They age by the moment drawn, so a tab that was hidden does not come back to old sparks. */
export class Bursts {
  #bursts = Array.from({ length: BURSTS }, () => new Burst());
  #lit = 0;

  /**
   * @param {RemoteSnake} snake
   * @param {{tick: number}} moment
   */
  add(snake, moment) {
    this.#bursts[this.#lit++ % BURSTS].light(snake, moment);
  }

  clear() {
    this.#lit = 0;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Camera} camera
   * @param {{tick: number}} moment
   */
  draw(pen, camera, moment) {
    for (let i = Math.min(this.#lit, BURSTS) - 1; i >= 0; i--) this.#bursts[i].draw(pen, camera, moment);
  }
}
