/** @import { Round } from "../engine.js" */

/** How much of the outer wall shows, in cells. The rest would only make the board smaller on a phone. */
export const RIM = 0.25;

/**
 * What never moves: the rim, the floor and the day's walls, in the day's colour.
 * @param {CanvasRenderingContext2D} pen
 * @param {Round} round
 */
export function drawGround(pen, round) {
  const hue = getComputedStyle(document.documentElement).getPropertyValue("--hue");
  const [width, height] = [round.cols() - 2, round.rows() - 2];

  /** @type {(lightness: number, x: number, y: number, width: number, height: number, radius: number) => void} */
  const slab = (lightness, ...shape) => {
    pen.fillStyle = `hsl(${hue} 40% ${lightness}%)`;
    pen.beginPath();
    pen.roundRect(...shape);
    pen.fill();
  };

  slab(48, 0.5 - RIM, 0.5 - RIM, width + 2 * RIM, height + 2 * RIM, 0.3 + RIM);
  slab(15, 0.5, 0.5, width, height, 0.3);
  pen.clip();
  for (let y = 1; y <= height; y++) {
    for (let x = 1 + (y % 2); x <= width; x += 2) slab(18, x - 0.5, y - 0.5, 1, 1, 0);
  }
  pen.fillStyle = "#0004";
  pen.fillRect(0.5, 0.5, width, 0.12);
  for (let y = 1; y <= height; y++) {
    for (let x = 1; x <= width; x++) {
      if (!round.isWall(x, y)) continue;
      slab(9, x - 0.46, y - 0.3, 0.92, 0.9, 0.24);
      slab(38, x - 0.46, y - 0.4, 0.92, 0.86, 0.22);
      slab(58, x - 0.46, y - 0.46, 0.92, 0.76, 0.22);
      slab(68, x - 0.3, y - 0.34, 0.36, 0.1, 0.05);
    }
  }
}
