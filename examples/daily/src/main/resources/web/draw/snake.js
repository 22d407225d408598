import { blob, lines } from "./shapes.js";
import { Spine } from "./spine.js";

/** @import { Round } from "../engine.js" */

const WIDTH = 0.76;

/** The body is drawn in bands, each a shade on from the last. A long snake has longer bands, not more. */
const BANDS = 24;
const TAIL_BANDS = 10;

const SHADES = Array.from({ length: 33 }, (_, i) => `rgb(${184 - 4.9 * i} ${244 - 1.9 * i} ${88 + 2.1 * i})`);
const STARVED_SHADES = SHADES.map((_, i) => `hsl(70 14% ${68 - 0.7 * i}%)`);
const INK = "#12240a";

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Round} round
 * @param {number} tongue how far out it is, from 0 to 1
 */
export function drawSnake(pen, round, tongue) {
  const points = round.spine();
  const spine = new Spine(points);
  const cause = round.cause();
  const shades = cause === "STARVED" ? STARVED_SHADES : SHADES;
  drawBody(pen, spine, shades);

  const crashed = cause === "WALL" || cause === "BODY";
  const facing = crashed ? round.heading() : spine.facing;
  const [x, y] = points;
  const [foodX = x, foodY = y] = round.food();
  pen.save();
  pen.translate(x, y);
  pen.rotate(facing);
  if (crashed) pen.translate(0.14, 0);
  if (tongue > 0 && !cause) drawTongue(pen, 0.42 + 0.26 * tongue);
  blob(pen, shades[0], 0, 0, 0.49, 0.45);
  for (const side of [-0.21, 0.21]) {
    if (crashed || cause === "STARVED") drawCross(pen, side);
    else drawEye(pen, side, Math.atan2(foodY - y, foodX - x) - facing);
  }
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Round} round
 */
export function drawGhost(pen, round) {
  const points = round.spine();
  const spine = new Spine(points);
  spine.trace(pen, 0, spine.span);
  stroke(pen, "#cfe3ff38", 0.62);
  const [dx, dy] = [0.15 * Math.sin(spine.facing), -0.15 * Math.cos(spine.facing)];
  blob(pen, "#fffa", points[0] + dx, points[1] + dy, 0.08);
  blob(pen, "#fffa", points[0] - dx, points[1] - dy, 0.08);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Spine} spine
 * @param {string[]} shades
 */
function drawBody(pen, spine, shades) {
  const { span } = spine;
  const taper = Math.min(0.6 * span, 3);
  const trunk = span - taper;
  const shadeAt = (/** @type {number} */ behind) => shades[Math.round((32 * behind) / Math.max(span, 7))];

  pen.translate(0, 0.13);
  spine.trace(pen, 0, trunk + taper / 3);
  stroke(pen, "#0005", WIDTH - 0.06);
  pen.translate(0, -0.13);

  for (let band = TAIL_BANDS; band > 0; band--) {
    const end = trunk + (taper * band) / TAIL_BANDS;
    spine.trace(pen, end - taper / TAIL_BANDS, end);
    stroke(pen, shadeAt(end), WIDTH * (1 - 0.5 * (band / TAIL_BANDS) ** 1.5));
  }
  const bands = Math.min(BANDS, Math.ceil(2 * trunk));
  for (let band = bands; band > 0; band--) {
    const start = (trunk * (band - 1)) / bands;
    spine.trace(pen, start, start + trunk / bands);
    stroke(pen, shadeAt(start), WIDTH);
  }

  // Dashes are measured from the head, so these spots travel with the body.
  pen.setLineDash([0.1, 0.65]);
  spine.trace(pen, 0.85, span - 0.3);
  stroke(pen, "#0a4a3040", 0.24);
  pen.setLineDash([]);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} colour
 * @param {number} width
 */
function stroke(pen, colour, width) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} fork how far ahead it splits
 */
function drawTongue(pen, fork) {
  lines(pen, "#ff7a9c", 0.06, [0.3, 0, fork, 0, fork, 0, fork + 0.1, 0.08, fork, 0, fork + 0.1, -0.08]);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} side
 * @param {number} gaze
 */
function drawEye(pen, side, gaze) {
  blob(pen, "#fff", 0.08, side, 0.18);
  blob(pen, INK, 0.08 + 0.06 * Math.cos(gaze), side + 0.06 * Math.sin(gaze), 0.105);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} side
 */
function drawCross(pen, side) {
  lines(pen, INK, 0.07, [0, side - 0.09, 0.18, side + 0.09, 0, side + 0.09, 0.18, side - 0.09]);
}
