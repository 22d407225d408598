import { FINE } from "../net/wire.js";
import { Bursts } from "./bursts.js";
import { Camera, DOTS } from "./camera.js";
import { drawCrowd } from "./crowd.js";
import { drawFloor, drawRim } from "./ground.js";
import { drawCells, drawInterest, hasRoomForWords } from "./mechanisms.js";
import { drawNames } from "./names.js";
import { drawRadar } from "./radar.js";

/**
 * @import { World } from "../net/world.js"
 *
 * @typedef {object} Layer what a server's own game adds to the canvas
 * @property {(pen: CanvasRenderingContext2D, camera: Camera, world: World) => void} draw under the snakes
 * @property {(pen: CanvasRenderingContext2D, world: World, size: number) => void} drawOnRadar
 */

const RIM_EASE_MICROS = 60_000;
const DENSITY_CHECK_MS = 500;

/** The canvas, and the order in which things are drawn on it. */
export class Scene {
  camera = new Camera();
  bursts = new Bursts();

  /** @type {Layer | null} */
  layer = null;

  #pen;
  #density = 0;

  /** The rim's radius in fine steps, eased so that it does not move by jerks. */
  #rim = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    addEventListener("resize", () => this.#resize());
    canvas.addEventListener("contextrestored", () => this.#resize());
    // A window that is moved to another screen changes density with no resize event.
    setInterval(() => this.#density !== devicePixelRatio && this.#resize(), DENSITY_CHECK_MS);
    this.#resize();
  }

  /**
   * @param {World} world
   * @param {number} micros since the last frame
   */
  draw(world, micros) {
    const pen = this.#pen;
    const { camera } = this;
    const { own, playback } = world;
    const debugged = camera.standBack ? world.welcome : null;
    this.#advance(world, micros);

    pen.clearRect(0, 0, camera.width, camera.height);
    if (debugged) drawCells(pen, camera, world, debugged.cellSize);

    pen.save();
    camera.enter(pen);
    if (!debugged) drawFloor(pen, camera);
    if (world.radius > 0) drawRim(pen, camera, this.#rim);
    this.layer?.draw(pen, camera, world);
    const firstPlain = drawCrowd(pen, camera, world);
    this.bursts.draw(pen, camera, playback);
    pen.restore();

    if (debugged ? hasRoomForWords(camera) : world.welcome) drawNames(pen, camera, world, firstPlain);
    if (debugged) drawInterest(pen, camera, world, debugged.margin);
    if (own) drawRadar(pen, camera, world, this.layer);
  }

  /**
   * @param {World} world
   * @param {number} micros
   */
  #advance({ snakes, followed, focus, playback, radius }, micros) {
    const { camera } = this;
    playback.advance(micros);
    for (let i = 0; i < snakes.length; i++) snakes[i].pose(playback);
    camera.ease(micros);
    if (followed) {
      camera.x = followed.xAt(followed.front);
      camera.y = followed.yAt(followed.front);
    } else if (focus && focus.id < 0) {
      camera.x = focus.x * FINE;
      camera.y = focus.y * FINE;
    }
    const gap = radius * FINE - this.#rim;
    this.#rim += Math.abs(gap) > 100 * FINE ? gap : (gap * (micros / (micros + RIM_EASE_MICROS))) | 0;
  }

  #resize() {
    const pen = this.#pen;
    const { width, height } = pen.canvas.getBoundingClientRect();
    this.#density = devicePixelRatio;
    pen.canvas.width = Math.round(width * devicePixelRatio);
    pen.canvas.height = Math.round(height * devicePixelRatio);
    this.camera.resize(width, height, devicePixelRatio);
    pen.scale(devicePixelRatio / DOTS, devicePixelRatio / DOTS);
    pen.lineCap = "round";
    pen.lineJoin = "round";
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.font = `600 ${12 * DOTS}px ${getComputedStyle(pen.canvas).fontFamily}`;
  }
}
