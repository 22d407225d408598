// The drawn half of the debug overlay: the server's grid, the view, its margin and the points on the wire.

import { FINE } from "../net/wire.js";
import { DOTS } from "./camera.js";
import { speck, stroke, WHITE } from "./neon.js";

/**
 * @import { World } from "../net/world.js"
 * @import { Camera } from "./camera.js"
 */

const GRID = "rgb(140 160 255 / 0.28)";
const OCCUPIED = "rgb(110 140 255 / 0.16)";
const VIEW = "#5dffb0";
const MARGIN = "#ffc14d";
const WIDTH_FOR_WORDS = 640 * DOTS;

/**
 * On a phone, names and captions would hide what the overlay is there to show.
 * @param {Camera} camera
 */
export function hasRoomForWords(camera) {
  return camera.width >= WIDTH_FOR_WORDS;
}

/**
 * Draws the collision grid, and lights the cells that hold a known snake's points.
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {World} world
 * @param {number} cellSize in units
 */
export function drawCells(pen, camera, world, cellSize) {
  const cell = cellSize * FINE;
  const side = camera.toDots(cell);
  pen.beginPath();
  for (const { trail, tail } of world.snakes) {
    let lastX = Number.NaN;
    let lastY = Number.NaN;
    for (let point = tail; point <= trail.newest; point++) {
      const x = Math.floor(trail.x(point) / cell) * cell;
      const y = Math.floor(trail.y(point) / cell) * cell;
      if (x !== lastX || y !== lastY) pen.rect(camera.screenX(x), camera.screenY(y), side, side);
      lastX = x;
      lastY = y;
    }
  }
  pen.fillStyle = OCCUPIED;
  pen.fill();

  const left = Math.floor((camera.x - camera.toFine(camera.width / 2)) / cell) * cell;
  const top = Math.floor((camera.y - camera.toFine(camera.height / 2)) / cell) * cell;
  pen.beginPath();
  for (let x = left; camera.screenX(x) < camera.width; x += cell) {
    pen.moveTo(camera.screenX(x), 0);
    pen.lineTo(camera.screenX(x), camera.height);
  }
  for (let y = top; camera.screenY(y) < camera.height; y += cell) {
    pen.moveTo(0, camera.screenY(y));
    pen.lineTo(camera.width, camera.screenY(y));
  }
  stroke(pen, GRID, DOTS);
}

/**
 * Draws the view and its margin, and marks each head where the last snapshot has it, ahead of the moment drawn.
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {World} world
 * @param {number} margin in units
 */
export function drawInterest(pen, camera, world, margin) {
  const roomy = hasRoomForWords(camera);
  drawFrame(pen, camera, 0, VIEW, roomy ? "view: a snake that touches it is known" : "view");
  drawFrame(pen, camera, margin, MARGIN, roomy ? "margin: a snake beyond it is forgotten" : "margin");
  pen.beginPath();
  for (const snake of world.snakes) {
    speck(pen, camera.screenX(snake.xAt(snake.latestFront)), camera.screenY(snake.yAt(snake.latestFront)));
  }
  stroke(pen, WHITE, 4 * DOTS);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {number} beyond the view, in units
 * @param {string} colour
 * @param {string} label
 */
function drawFrame(pen, camera, beyond, colour, label) {
  const width = camera.toDots((camera.view.width + 2 * beyond) * FINE);
  const height = camera.toDots((camera.view.height + 2 * beyond) * FINE);
  const top = (camera.height - height) >> 1;
  pen.beginPath();
  pen.rect((camera.width - width) >> 1, top, width, height);
  stroke(pen, colour, 1.5 * DOTS);
  pen.fillStyle = colour;
  pen.fillText(label, camera.width >> 1, top + height - 12 * DOTS);
}
