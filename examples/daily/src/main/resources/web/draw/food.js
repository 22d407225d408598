import { blob, lines } from "./shapes.js";

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 * @param {number} size 1 fills most of a cell
 */
export function drawFood(pen, x, y, size) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size, size);
  blob(pen, "#ff5a5f1c", 0, 0.02, 0.66);
  blob(pen, "#0005", 0, 0.38, 0.32, 0.11);
  blob(pen, "#d92f45", 0, 0.05, 0.41, 0.38);
  blob(pen, "#ff5a5f", -0.03, 0.01, 0.36, 0.33);
  blob(pen, "#fffa", -0.17, -0.09, 0.06, 0.11, 0.6);
  lines(pen, "#b5814f", 0.07, [0, -0.24, -0.03, -0.44]);
  blob(pen, "#8ee65a", 0.15, -0.41, 0.16, 0.08, -0.45);
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 * @param {number} life what is left of it, from 0 to 1, shown as a ring
 * @param {number} wiggle from -1 to 1
 */
export function drawBug(pen, x, y, life, wiggle) {
  pen.save();
  pen.translate(x, y);
  blob(pen, "#ffcf4a22", 0, 0, 0.66);
  pen.strokeStyle = "#ffcf4a";
  pen.lineWidth = 0.08;
  pen.beginPath();
  pen.arc(0, 0, 0.66, -Math.PI / 2, (2 * life - 0.5) * Math.PI);
  pen.stroke();
  pen.rotate(0.15 * wiggle);
  const step = 0.06 * wiggle;
  lines(pen, "#d99a1e", 0.06, [-0.4, -0.15 + step, 0.4, 0.3 - step, 0.4, -0.15 + step, -0.4, 0.3 - step]);
  lines(pen, "#d99a1e", 0.05, [-0.44, 0.07, 0.44, 0.07, 0, -0.25, -0.17, -0.48, 0, -0.25, 0.17, -0.48]);
  blob(pen, "#b97a12", 0, -0.24, 0.16);
  blob(pen, "#ffcf4a", 0, 0.08, 0.28, 0.33);
  lines(pen, "#b97a12", 0.04, [0, -0.22, 0, 0.39]);
  blob(pen, "#fffb", -0.13, -0.03, 0.045, 0.1, 0.3);
  pen.restore();
}
