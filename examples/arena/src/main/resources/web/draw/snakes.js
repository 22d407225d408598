import { PLACES_PER_POINT } from "../net/remote-snake.js";
import { SPACING } from "../net/wire.js";
import { BLAZING, CALM, colourOf, GHOSTLY, glow, HALO_REACH, restroke } from "./neon.js";
import { SPAN, traceStretch } from "./outline.js";

/**
 * @import { RemoteSnake } from "../net/remote-snake.js"
 * @import { Camera } from "./camera.js"
 */

const POINTS_PER_BEAD = 4;

/** A dash of almost no length is a disc. */
const BEADS = [8, POINTS_PER_BEAD * SPACING - 8];

/** @type {number[]} */
const SOLID = [];

/**
 * Draws the stretches of a posed snake that are on the screen, and says whether there are any.
 * @param {CanvasRenderingContext2D} pen in the arena's coordinates
 * @param {Camera} camera
 * @param {RemoteSnake} snake
 * @param {boolean} plain with fewer halos, and no beads
 */
export function drawSnake(pen, camera, snake, plain) {
  const { trail, front, back } = snake;
  const reach = HALO_REACH * 2 * snake.radius + SPAN * SPACING;
  const first = (front / PLACES_PER_POINT) | 0;
  const last = (back / PLACES_PER_POINT) | 0;
  let from = front;
  let shown = false;
  let any = false;
  // One point in each span is looked at. If it is out of reach of the screen, so is all within a span of it.
  for (let point = first; point >= last; point -= point % SPAN || SPAN) {
    if (camera.shows(trail.x(point), trail.y(point), reach)) {
      shown = true;
      any = true;
      continue;
    }
    const place = Math.max(back, point * PLACES_PER_POINT);
    if (shown) drawStretch(pen, snake, from, place, plain);
    shown = false;
    from = place;
  }
  if (shown) drawStretch(pen, snake, from, back, plain);
  return any;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {RemoteSnake} snake
 * @param {number} from the place nearer the head
 * @param {number} to
 * @param {boolean} plain
 */
function drawStretch(pen, snake, from, to, plain) {
  const light = snake.protected ? GHOSTLY : snake.boosting ? BLAZING : CALM;
  pen.beginPath();
  traceStretch(pen, snake, from, to);
  glow(pen, colourOf(snake), light, 2 * snake.radius, plain);
  if (plain) return;
  // Beads keep their distance from the head, so the body is seen to slide even where neither end is in view.
  const sinceBead = (snake.front - from) % (POINTS_PER_BEAD * PLACES_PER_POINT);
  pen.setLineDash(BEADS);
  pen.lineDashOffset = ((sinceBead * SPACING) / PLACES_PER_POINT) | 0;
  restroke(pen, (snake.radius * 3) >> 2);
  pen.setLineDash(SOLID);
}
