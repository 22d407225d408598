import { fitName, tidyName } from "../net/requests.js";
import { MAX_NAME_LENGTH } from "../net/wire.js";
import { byId } from "./dom.js";
import { Stored } from "./stored.js";

/** The box for the player's name. Each tab keeps its own, and a new tab starts with the last one used in any. */
export class NameField {
  #input = /** @type {HTMLInputElement} */ (byId("name"));
  #lastUsed = new Stored("localStorage", "name");

  /** As JSON, which tells an empty name from none. */
  #own = new Stored("sessionStorage", "name");

  constructor() {
    this.#input.value = this.#own.value ? JSON.parse(this.#own.value) : this.#lastUsed.value;
    this.#input.addEventListener("input", (event) => {
      if (!(/** @type {InputEvent} */ (event).isComposing)) this.#holdToLimit();
    });
    this.#input.addEventListener("compositionend", () => this.#holdToLimit());
    this.#holdToLimit();
  }

  focus() {
    this.#input.focus();
  }

  /** The name to play under, which is remembered. */
  take() {
    const name = tidyName(this.#input.value);
    this.#input.value = name;
    this.#own.value = JSON.stringify(name);
    this.#lastUsed.value = name;
    this.#holdToLimit();
    return name;
  }

  #holdToLimit() {
    const fitted = fitName(this.#input.value);
    const cut = fitted !== this.#input.value;
    if (cut) this.#input.value = fitted;
    const count = `${[...fitted].length} of ${MAX_NAME_LENGTH} characters`;
    byId("name-limit").textContent = cut ? `${count}. The rest does not fit.` : count;
    byId("name-limit").classList.toggle("warning", cut);
  }
}
