// Neon without blur: one path, stroked several times from wide and faint to thin and bright.
//
//       . : - = # @ # = - : .
//       halo     body    halo        Only the body, which is opaque, kills.
//
// Setting a colour costs a canvas ten times what setting an opacity does, so a tube has just its own colour and white.

/** @typedef {typeof CALM} Light how opaque each halo, the body and the white core are */

export const CALM = { halo: 0.075, body: 1, core: 0.42 };
export const BLAZING = { halo: 0.17, body: 1, core: 0.9 };
export const GHOSTLY = { halo: 0.04, body: 0.25, core: 0.15 };

/** In 16ths of the body's width. Halos add up, and lie closer together near the body, so the light falls off. */
const HALO_WIDTHS = [54, 38, 28, 21];
const PLAIN_HALO_WIDTHS = [34, 22];

/** How far the widest halo reaches from the path, in body widths. */
export const HALO_REACH = 2;

export const WHITE = "#fff";
export const GOLD = "#ffd84d";
export const RIM_RED = "#ff2440";

/** Neighbouring ids get hues far apart. Red is left for the rim. */
const COLOURS = [
  "#00e0ff",
  "#ff2bc2",
  "#6bf21b",
  "#a259ff",
  "#ffb300",
  "#2e86ff",
  "#00eb96",
  "#ff5c9d",
  "#ff7214",
  "#d93dff",
  "#e3e800",
];

/**
 * A snake's colour, which is the same for every player: its team's, or else its own.
 * @param {{id: number, team: number}} snake
 */
export function colourOf({ id, team }) {
  return COLOURS[(team === 0 ? id : team - 1) % COLOURS.length];
}

/**
 * Strokes the present path as a glowing tube, and leaves the pen white.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} colour
 * @param {Light} light
 * @param {number} width of the body
 * @param {boolean} plain with fewer halos
 */
export function glow(pen, colour, light, width, plain = false) {
  const halos = plain ? PLAIN_HALO_WIDTHS : HALO_WIDTHS;
  pen.strokeStyle = colour;
  pen.globalAlpha = light.halo;
  for (let i = 0; i < halos.length; i++) restroke(pen, (width * halos[i]) >> 4);
  pen.globalAlpha = light.body;
  restroke(pen, width);
  pen.globalAlpha = light.core;
  stroke(pen, WHITE, width >> 1);
  pen.globalAlpha = 1;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} colour
 * @param {number} width
 */
export function stroke(pen, colour, width) {
  pen.strokeStyle = colour;
  restroke(pen, width);
}

/**
 * Strokes in the colour last used.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} width
 */
export function restroke(pen, width) {
  // A canvas ignores a width of 0, and would use the last one.
  pen.lineWidth = Math.max(1, width);
  pen.stroke();
}

/**
 * Adds a speck to the path, which a stroke makes into a disc as wide as the line.
 * @param {Pick<CanvasPath, "moveTo" | "lineTo">} pen
 * @param {number} x
 * @param {number} y
 */
export function speck(pen, x, y) {
  pen.moveTo(x, y);
  pen.lineTo(x + 4, y);
}
