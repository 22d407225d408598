import { ask, Refusal } from "../server.js";
import { settings, unsent } from "./shelves.js";

/** @import { Run } from "./shelves.js" */
/** @typedef {{day: string, name: string, score: number, rank: number, duplicate: boolean}} Receipt */

/** With these the server has judged the run itself. Any other failure may pass. */
const FINAL = [400, 410, 413, 422];

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 10_000;

/** Finished runs, kept until the server has answered for them. It fires `change`. */
export class Outbox extends EventTarget {
  /** @type {Map<string, {run: Run, answer: Receipt | Refusal}>} By id. */
  answered = new Map();

  /** Why the last try failed, or nothing. @type {"" | "connection" | "server"} */
  obstacle = "";

  /** What the server had against the last name. */
  nameFault = "";

  /** This page's own. Another tab may send them first, but sending twice is harmless and brings the answer here. */
  #own = /** @type {Set<Run>} */ (new Set());

  #sending = false;
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;

  constructor() {
    super();
    addEventListener("online", () => this.send());
    document.addEventListener("visibilitychange", () => this.send());
    settings.watch(() => this.send());
    unsent.watch(() => this.#changed());
  }

  get name() {
    return settings.get("name") ?? "";
  }

  get waiting() {
    const byId = new Map([...unsent.all(), ...this.#own].map((run) => [run.id, run]));
    return [...byId.values()].filter((run) => !this.answered.has(run.id));
  }

  /** @param {Run} run */
  add(run) {
    unsent.put(run.id, run);
    this.#own.add(run);
    this.send();
  }

  /**
   * Takes the name unless the server refuses it. With no connection that is found out later.
   * @param {string} name
   */
  async rename(name) {
    this.nameFault = await faultOf(name).catch(() => "");
    if (!this.nameFault) settings.put("name", name);
    this.send();
  }

  async send() {
    this.#changed();
    if (this.#sending) return;
    this.#sending = true;
    clearTimeout(this.#timer);
    try {
      while (this.name && this.waiting.length > 0) await this.#post(this.waiting[0]);
      this.obstacle = "";
      this.#retryMs = FIRST_RETRY_MS;
    } catch (failure) {
      this.obstacle = failure instanceof Refusal ? "server" : "connection";
      this.#timer = window.setTimeout(() => this.send(), this.#retryMs);
      this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
    }
    this.#sending = false;
    this.#changed();
  }

  /** @param {Run} run */
  async #post(run) {
    const { name } = this;
    const body = JSON.stringify({ name, replay: run.replay });
    let answer;
    try {
      // Where a network's sign-in page answers instead, it is not JSON, and the run stays.
      answer = await (await ask("api/runs", { method: "POST", body })).json();
    } catch (failure) {
      if (!(failure instanceof Refusal && FINAL.includes(failure.status))) throw failure;
      this.nameFault = await faultOf(name);
      if (this.nameFault) return settings.remove("name");
      answer = failure;
    }
    this.answered.set(run.id, { run, answer });
    unsent.remove(run.id);
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}

/** @param {string} name */
async function faultOf(name) {
  try {
    await ask(`api/challenge?${new URLSearchParams({ name })}`);
    return "";
  } catch (failure) {
    if (failure instanceof Refusal && failure.status === 400) return failure.message;
    throw failure;
  }
}
