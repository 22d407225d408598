import { drawBug, drawFood } from "./food.js";
import { blob } from "./shapes.js";

/** @typedef {{kind: "food" | "bug", x: number, y: number, points: number, age: number}} Meal */

const SECONDS = 0.8;
const CRUMBS = 9;
const COLOURS = { food: "#ff8a8d", bug: "#ffcf4a" };

/**
 * What has just been eaten. The engine counts a meal as the head sets out for its cell, so the food stays in the
 * picture until the mouth is there, with an age below zero. Then come its crumbs and its points.
 */
export class Meals {
  /** @type {Meal[]} */
  #meals = [];

  get any() {
    return this.#meals.length > 0;
  }

  /** @param {Meal} meal */
  add(meal) {
    this.#meals.push(meal);
  }

  /** @param {number} seconds */
  age(seconds) {
    for (const meal of this.#meals) meal.age += seconds;
    while (this.any && this.#meals[0].age > SECONDS) this.#meals.shift();
  }

  /** @param {CanvasRenderingContext2D} pen */
  drawUnderSnake(pen) {
    for (const { kind, x, y, age } of this.#meals) {
      if (age >= 0) continue;
      if (kind === "food") drawFood(pen, x, y, 1);
      else drawBug(pen, x, y, 0, 0);
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {boolean} calm whether the player has asked for less motion
   * @param {number} cols of the board
   */
  drawOverSnake(pen, calm, cols) {
    for (const { kind, x, y, points, age } of this.#meals) {
      if (age < 0 || age > SECONDS) continue;
      const left = 1 - age / SECONDS;
      const spread = calm ? 0 : 1 - left ** 3;
      pen.save();
      pen.globalAlpha = Math.min(1, 2 * left);
      pen.translate(x, y);
      for (let i = 0; i < CRUMBS && !calm; i++) {
        const [angle, reach] = [2.4 * i + x, spread * (0.9 + 0.35 * (i % 3))];
        blob(pen, COLOURS[kind], reach * Math.cos(angle), reach * Math.sin(angle), 0.12 * left);
      }
      // Clear of the rim. Browsers round a font's size, so it is set large and scaled down.
      pen.translate(x < 3 ? 0.5 : x > cols - 4 ? -0.5 : 0, (y < 3 ? 1 : -1) * (0.7 + 0.6 * spread));
      pen.scale(0.02, 0.02);
      pen.lineWidth = 8;
      pen.strokeStyle = "#000a";
      pen.strokeText(`+${points}`, 0, 0);
      pen.fillStyle = kind === "bug" ? COLOURS.bug : "#fff";
      pen.fillText(`+${points}`, 0, 0);
      pen.restore();
    }
  }
}
