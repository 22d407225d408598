import { PLACES_PER_POINT } from "../net/remote-snake.js";
import { DOTS } from "./camera.js";
import { isPlain } from "./crowd.js";
import { GOLD } from "./neon.js";

/**
 * @import { RemoteSnake } from "../net/remote-snake.js"
 * @import { World } from "../net/world.js"
 * @import { Camera } from "./camera.js"
 */

const TEXT = "#dfe5ff";
const WIDEST = 170 * DOTS;
const CLEARANCE = 15 * DOTS;

/** A crown's outline, as x and y by turns, in pixels from its middle. */
const CROWN = [-8, 7, -10, -5, -4, 0, 0, -8, 4, 0, 10, -5, 8, 7];

/** Kept, so that a frame makes no string. @type {WeakMap<RemoteSnake, string>} */
const labels = new WeakMap();

/**
 * Names each head on the screen, and crowns the longest snake.
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {World} world
 * @param {number} firstPlain
 */
export function drawNames(pen, camera, world, firstPlain) {
  const { snakes, leader } = world;
  pen.fillStyle = TEXT;
  for (let i = 0; i < snakes.length; i++) {
    if (isPlain(world, i, firstPlain)) continue;
    const snake = snakes[i];
    const headX = snake.xAt(snake.front);
    const headY = snake.yAt(snake.front);
    if (!camera.shows(headX, headY, camera.toFine(WIDEST >> 1))) continue;
    const side = clearSide(snake);
    const x = camera.screenX(headX);
    const y = camera.screenY(headY) + side * (camera.toDots(snake.radius) + CLEARANCE);
    pen.fillText(labelOf(snake), x, y, WIDEST);
    if (snake.id === leader) drawCrown(pen, x, y + side * 18 * DOTS);
  }
}

/** @param {string} name */
export function shownName(name) {
  return name || "Anonymous";
}

/**
 * The name between Unicode's isolates, which do for a canvas what `bdi` does for the page: its own first letter
 * decides which way it runs.
 * @param {RemoteSnake} snake
 */
function labelOf(snake) {
  const label = labels.get(snake) ?? `\u2068${shownName(snake.name)}\u2069`;
  labels.set(snake, label);
  return label;
}

/**
 * Above the head (-1), unless the neck is there (1).
 * @param {RemoteSnake} snake
 */
function clearSide(snake) {
  const neck = Math.max(snake.back, snake.front - 4 * PLACES_PER_POINT);
  return snake.yAt(snake.front) - snake.yAt(neck) > snake.radius ? 1 : -1;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 */
function drawCrown(pen, x, y) {
  pen.beginPath();
  for (let i = 0; i < CROWN.length; i += 2) pen.lineTo(x + CROWN[i] * DOTS, y + CROWN[i + 1] * DOTS);
  pen.fillStyle = GOLD;
  pen.fill();
  pen.fillStyle = TEXT;
}
