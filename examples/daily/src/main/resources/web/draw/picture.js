import { drawBug, drawFood } from "./food.js";
import { drawGround, RIM } from "./ground.js";
import { Meals } from "./meals.js";
import { drawGhost, drawSnake } from "./snake.js";

/** @import { Round } from "../engine.js" */

const CALM = matchMedia("(prefers-reduced-motion: reduce)");

/** A round on a canvas, as large as the canvas's parent allows and at the screen's own density. Units are cells. */
export class Picture {
  #canvas;
  #pen;
  #ground = document.createElement("canvas");
  #room = new DOMRect();
  #density = 0;
  #meals = new Meals();
  #time = 0;

  /** @type {Round | undefined} */
  #round;

  /** @type {Round | undefined} */
  #ghost;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#pen = penOf(canvas);
    new ResizeObserver(([{ contentRect }]) => {
      this.#room = contentRect;
      this.#density = 0;
      this.draw(0);
    }).observe(/** @type {Element} */ (canvas.parentElement));
  }

  /** Whether it would change even if the round stood still. */
  get isBusy() {
    return this.#meals.any;
  }

  /**
   * @param {Round} round
   * @param {Round} [ghost]
   */
  show(round, ghost) {
    this.#round = round;
    this.#ghost = ghost;
    this.#density = 0;
    const meals = new Meals();
    this.#meals = meals;
    round.listen((kind, x, y, points) => {
      if (kind === "food" || kind === "bug") meals.add({ kind, x, y, points, age: -0.7 / round.speed() });
    });
    this.draw(0);
  }

  /** @param {number} seconds since the last time */
  draw(seconds) {
    const [round, pen, calm] = [this.#round, this.#pen, CALM.matches];
    if (!round || this.#room.width < 1 || this.#room.height < 1) return;
    if (this.#density !== devicePixelRatio) this.#fit(round);
    this.#meals.age(seconds);
    this.#time = calm ? 0 : this.#time + seconds;

    pen.save();
    pen.resetTransform();
    pen.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    pen.drawImage(this.#ground, 0, 0);
    pen.restore();

    if (this.#ghost && !this.#ghost.cause()) drawGhost(pen, this.#ghost);
    const [food, bug] = [round.food(), round.bug()];
    if (food.length) drawFood(pen, food[0], food[1], 1 + 0.06 * Math.sin(5 * this.#time));
    if (bug.length) drawBug(pen, bug[0], bug[1], bug[3] / bug[4], Math.sin(14 * this.#time));
    this.#meals.drawUnderSnake(pen);
    drawSnake(pen, round, 10 * Math.cos(2.5 * this.#time) - 9);
    this.#meals.drawOverSnake(pen, calm, round.cols());
  }

  /** @param {Round} round */
  #fit(round) {
    this.#density = devicePixelRatio;
    const [across, down] = [round.cols() - 2 + 2 * RIM, round.rows() - 2 + 2 * RIM];
    const cell = Math.max(1, Math.floor(this.#density * Math.min(this.#room.width / across, this.#room.height / down)));
    // On whole pixels, so that the floor's squares are sharp.
    const rim = Math.ceil(RIM * cell);
    for (const canvas of [this.#canvas, this.#ground]) {
      canvas.width = (round.cols() - 2) * cell + 2 * rim;
      canvas.height = (round.rows() - 2) * cell + 2 * rim;
      penOf(canvas).setTransform(cell, 0, 0, cell, rim - cell / 2, rim - cell / 2);
    }
    this.#canvas.style.width = `${this.#canvas.width / this.#density}px`;
    this.#canvas.style.height = `${this.#canvas.height / this.#density}px`;
    Object.assign(this.#pen, {
      lineCap: "round",
      lineJoin: "round",
      font: "800 36px ui-rounded, system-ui, sans-serif",
      textAlign: "center",
      textBaseline: "middle",
    });
    drawGround(penOf(this.#ground), round);
  }
}

/** @param {HTMLCanvasElement} canvas */
function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}
