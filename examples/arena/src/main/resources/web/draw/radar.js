import { FINE } from "../net/wire.js";
import { DOTS } from "./camera.js";
import { FULL_CIRCLE } from "./ground.js";
import { RIM_RED, speck, stroke, WHITE } from "./neon.js";

/**
 * @import { World } from "../net/world.js"
 * @import { Camera } from "./camera.js"
 * @import { Layer } from "./scene.js"
 */

const GLASS = "rgb(8 10 28 / 0.8)";
const OTHERS = "#8f9be0";
const LARGEST = 56 * DOTS;
const INSET = 18 * DOTS;

/**
 * Draws the whole arena in the lower left corner, with the heads of the known snakes.
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {World} world
 * @param {Layer | null} layer
 */
export function drawRadar(pen, camera, world, layer) {
  const radius = Math.min(LARGEST, (Math.min(camera.width, camera.height) / 10) | 0);
  const x = INSET + radius;
  const y = camera.height - INSET - radius;
  pen.beginPath();
  pen.arc(x, y, radius, 0, FULL_CIRCLE);
  pen.fillStyle = GLASS;
  pen.fill();
  stroke(pen, RIM_RED, DOTS);
  if (layer) {
    pen.save();
    pen.clip();
    pen.translate(x, y);
    layer.drawOnRadar(pen, world, radius);
    pen.restore();
  }
  const scale = radius / (world.radius * FINE);
  pen.beginPath();
  for (let i = 0; i < world.snakes.length; i++) {
    const { trail } = world.snakes[i];
    speck(pen, (x + trail.x(trail.newest) * scale) | 0, (y + trail.y(trail.newest) * scale) | 0);
  }
  stroke(pen, OTHERS, 3 * DOTS);
  pen.beginPath();
  speck(pen, (x + camera.x * scale) | 0, (y + camera.y * scale) | 0);
  stroke(pen, WHITE, 7 * DOTS);
}
