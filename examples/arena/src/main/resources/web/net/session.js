import { ProtocolError } from "./reader.js";
import { join, resume } from "./requests.js";
import { CloseCode } from "./wire.js";

/**
 * @import { Line } from "./line.js"
 * @import { Closed, Died } from "./notices.js"
 * @import { View } from "./requests.js"
 * @import { Message, World } from "./world.js"
 *
 * @typedef {{name: "title", notice: string} | {name: "joining" | "playing" | "stalled"}
 *   | {name: "resuming", restart: boolean} | {name: "dead", death: Died} | {name: "outdated", notice: string}} Phase
 *
 * @typedef {object} Surroundings
 * @property {World} world
 * @property {Line} line
 * @property {() => Promise<boolean>} knock asks by plain HTTP whether the server is there
 * @property {{value: string}} token outlives the page, and is empty when there is no snake to claim
 * @property {() => View} view
 * @property {(phase: Phase) => void} onPhase
 * @property {(message: Message) => void} onMessage
 */

/** @type {number[]} */
const PASSING_TROUBLES = [CloseCode.TOO_SLOW, CloseCode.SILENT, CloseCode.SHUTDOWN];
const JOIN_TRIES = 5;
const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 2000;

/**
 * Keeps a player and their snake together, through reloads, dropped lines and restarts.
 *
 *     title --> joining --> playing <--> stalled
 *                  ^         |   ^         |
 *                  |         v   |         |
 *                dead <---- resuming <-----+---- a reload
 *
 * A snake can also die while playing or stalled, and a refusal leads from any phase to title, or to outdated. A server
 * may keep a player joining for a while, as a spectator.
 *
 * Invariant: a token is kept only while its snake may be alive and is this tab's to claim.
 */
export class Session {
  /** @type {Phase} */
  phase = { name: "title", notice: "" };

  #around;
  #name = "";
  #failures = 0;

  /** @param {Surroundings} surroundings */
  constructor(surroundings) {
    this.#around = surroundings;
  }

  /** Claims the snake that this tab had before a reload, if it had one. */
  start() {
    if (this.#around.token.value) {
      this.#enter({ name: "resuming", restart: false });
      this.#connect();
    } else {
      this.#enter(this.phase);
    }
  }

  /** @param {string} name */
  play(name) {
    if (this.phase.name !== "title" && this.phase.name !== "dead") return;
    const { line, view } = this.#around;
    this.#name = name;
    this.#failures = 0;
    this.#enter({ name: "joining" });
    if (line.isOpen) line.send(join(name, view()));
    else this.#connect();
  }

  #connect() {
    const { line, token, view } = this.#around;
    line.open(this.phase.name === "resuming" ? resume(token.value, view()) : join(this.#name, view()), {
      onMessage: (bytes) => this.#receive(bytes),
      onStall: () => this.phase.name === "playing" && this.#enter({ name: "stalled" }),
      onDrop: () => this.#dropped(),
    });
  }

  /** After each WebSocket that fails, a browser holds the next one back for longer: Firefox for up to a minute. */
  async #connectOnceThere() {
    if (await this.#around.knock()) this.#connect();
    else this.#dropped();
  }

  /** @param {Uint8Array} bytes */
  #receive(bytes) {
    const { world, token, onMessage } = this.#around;
    let message;
    try {
      message = world.receive(bytes);
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      this.#giveUp({ name: "outdated", notice: `The server could not be understood: ${error.message}.` });
      return;
    }
    if (message.type === "welcome") {
      token.value = message.token;
      this.#failures = 0;
      if (message.id >= 0) this.#enter({ name: "playing" });
    } else if (message.type === "died") {
      token.value = "";
      this.#enter({ name: "dead", death: message });
    } else if (message.type === "closed") {
      this.#closed(message);
    } else if (this.phase.name === "stalled") {
      this.#enter({ name: "playing" });
    }
    onMessage(message);
  }

  /** @param {Closed} closed */
  #closed({ code, message }) {
    if (code === CloseCode.WRONG_VERSION) {
      this.#giveUp({ name: "outdated", notice: message });
    } else if (PASSING_TROUBLES.includes(code) || this.phase.name === "dead") {
      this.#around.line.close();
      this.#dropped(code === CloseCode.SHUTDOWN);
    } else {
      this.#around.token.value = "";
      this.#giveUp({ name: "title", notice: message });
    }
  }

  #dropped(restart = false) {
    if (this.phase.name === "dead") return;
    if (this.phase.name === "playing" || this.phase.name === "stalled") this.#enter({ name: "resuming", restart });
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    if (this.phase.name === "joining" && this.#failures >= JOIN_TRIES) {
      this.#giveUp({ name: "title", notice: "The server cannot be reached. Please try again." });
    } else {
      const retry = this.#failures === 1 ? () => this.#connect() : () => this.#connectOnceThere();
      // At random, so that a restarted server does not meet all its players in one instant.
      setTimeout(retry, wait * (0.5 + Math.random() / 2));
    }
  }

  /** @param {Phase} phase */
  #giveUp(phase) {
    this.#around.line.close();
    this.#enter(phase);
  }

  /** @param {Phase} phase */
  #enter(phase) {
    this.phase = phase;
    this.#around.onPhase(phase);
  }
}
