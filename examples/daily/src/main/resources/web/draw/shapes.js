/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} colour
 * @param {number} x
 * @param {number} y
 * @param {number} width half of it
 */
export function blob(pen, colour, x, y, width, height = width, angle = 0) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, width, height, angle, 0, 2 * Math.PI);
  pen.fill();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} colour
 * @param {number} width
 * @param {number[]} ends x and y of the two ends of each line
 */
export function lines(pen, colour, width, ends) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.beginPath();
  for (let i = 0; i < ends.length; i += 4) {
    pen.moveTo(ends[i], ends[i + 1]);
    pen.lineTo(ends[i + 2], ends[i + 3]);
  }
  pen.stroke();
}
