import { byId } from "../ui/dom.js";
import { readBulletin, watchAnother } from "./bulletin.js";
import { Field } from "./field.js";
import { adviceOf, showRound } from "./scoreboard.js";

/**
 * @import { Scene } from "../draw/scene.js"
 * @import { Line } from "../net/line.js"
 * @import { World } from "../net/world.js"
 * @import { Status } from "../ui/status.js"
 * @import { Bulletin } from "./bulletin.js"
 */

/** About three bulletins' time. */
const SNAPSHOTS_TO_FORGET = 45;

/** The page's half of `--mode teams`. It does nothing until the server's first bulletin. */
export class Teams {
  /** @type {Bulletin | null} */
  #bulletin = null;
  #snapshotsSince = 0;
  #world;
  #scene;

  /**
   * @param {World} world
   * @param {Line} line
   * @param {Scene} scene
   * @param {Status} status
   */
  constructor(world, line, scene, status) {
    this.#world = world;
    this.#scene = scene;
    status.advice = (phase) => (this.#bulletin ? adviceOf(this.#bulletin, world, phase) : "");
    byId("watch").addEventListener("click", () => line.send(watchAnother()));
  }

  /** @param {Uint8Array} bytes */
  receive(bytes) {
    this.#snapshotsSince = 0;
    this.#bulletin = readBulletin(bytes);
    this.#scene.layer = new Field(this.#bulletin);
    document.body.classList.add("teams");
    showRound(this.#bulletin, this.#world);
  }

  /** Bulletins stop only if the server has been restarted in another mode. */
  countSnapshot() {
    if (++this.#snapshotsSince !== SNAPSHOTS_TO_FORGET) return;
    this.#bulletin = null;
    this.#scene.layer = null;
    document.body.classList.remove("teams");
  }

  /**
   * @param {number} id of a snake on the leaderboard
   * @returns {number} 0 if it is not known
   */
  teamOf(id) {
    return this.#bulletin?.leaders[id] ?? 0;
  }
}
