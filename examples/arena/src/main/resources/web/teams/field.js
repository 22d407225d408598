import { DOTS } from "../draw/camera.js";
import { FULL_CIRCLE } from "../draw/ground.js";
import { BLAZING, CALM, GOLD, glow, HALO_REACH, speck, stroke } from "../draw/neon.js";
import { FINE } from "../net/wire.js";
import { zoneRadius } from "./bulletin.js";

/**
 * @import { Camera } from "../draw/camera.js"
 * @import { World } from "../net/world.js"
 * @import { Bulletin, Pickup } from "./bulletin.js"
 */

const EDGE = "#ff9a1f";
const OUTSIDE = "rgb(255 120 20 / 0.16)";
const GREEN = "#6bf21b";
const EDGE_WIDTH = 5 * FINE;
const PICKUP_WIDTH = 18 * FINE;
const SHIELD_GAP = 9 * FINE;

/** What the teams game adds to the canvas: the zone, the pickups, and a ring round each head that has a shield. */
export class Field {
  /** @param {Bulletin} bulletin */
  constructor(bulletin) {
    this.bulletin = bulletin;
  }

  /**
   * @param {CanvasRenderingContext2D} pen in the arena's coordinates
   * @param {Camera} camera
   * @param {World} world
   */
  draw(pen, camera, { snakes, playback }) {
    const { round, pickups } = this.bulletin;
    if (!round.result)
      drawZone(pen, camera, round.zone.x * FINE, round.zone.y * FINE, zoneRadius(round.zone, playback));
    drawPickups(pen, camera, pickups, "GROWTH", GREEN);
    drawPickups(pen, camera, pickups, "SHIELD", GOLD);
    for (let i = 0; i < snakes.length; i++) {
      const snake = snakes[i];
      if (snake.tag === 0) continue;
      pen.beginPath();
      pen.arc(snake.xAt(snake.front), snake.yAt(snake.front), snake.radius + SHIELD_GAP, 0, FULL_CIRCLE);
      glow(pen, GOLD, CALM, 3 * FINE);
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen clipped to the radar, whose middle is (0, 0)
   * @param {World} world
   * @param {number} size the radar's radius, in dots
   */
  drawOnRadar(pen, { radius, playback }, size) {
    const { zone, result } = this.bulletin.round;
    if (result) return;
    const scale = size / radius;
    pen.beginPath();
    pen.arc(
      (zone.x * scale) | 0,
      (zone.y * scale) | 0,
      ((zoneRadius(zone, playback) * scale) / FINE) | 0,
      0,
      FULL_CIRCLE,
    );
    stroke(pen, EDGE, DOTS);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
function drawZone(pen, camera, x, y, radius) {
  const reach = camera.reach();
  pen.beginPath();
  pen.arc(x, y, radius, 0, FULL_CIRCLE);
  pen.rect(camera.x - reach, camera.y - reach, 2 * reach, 2 * reach);
  pen.fillStyle = OUTSIDE;
  pen.fill("evenodd");
  pen.beginPath();
  pen.arc(x, y, radius, 0, FULL_CIRCLE);
  glow(pen, EDGE, CALM, EDGE_WIDTH);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {Pickup[]} pickups
 * @param {Pickup["kind"]} kind
 * @param {string} colour
 */
function drawPickups(pen, camera, pickups, kind, colour) {
  pen.beginPath();
  for (let i = 0; i < pickups.length; i++) {
    const x = pickups[i].x * FINE;
    const y = pickups[i].y * FINE;
    if (pickups[i].kind !== kind || !camera.shows(x, y, HALO_REACH * PICKUP_WIDTH)) continue;
    // A ring and a disc, so that colour is not all that tells them apart.
    if (kind === "GROWTH") {
      speck(pen, x, y);
    } else {
      pen.moveTo(x + (PICKUP_WIDTH >> 1) + FINE, y);
      pen.arc(x, y, (PICKUP_WIDTH >> 1) + FINE, 0, FULL_CIRCLE);
    }
  }
  glow(pen, colour, BLAZING, kind === "GROWTH" ? PICKUP_WIDTH : PICKUP_WIDTH >> 2);
}
