import { write } from "./dom.js";

/** @import { Outbox } from "../keep/outbox.js" */

/**
 * Makes the form inside an element set the player's name, and say why when the server will not have it.
 * @param {Element} parent
 * @param {Outbox} outbox
 * @param {() => void} onNamed
 */
export function nameForm(parent, outbox, onNamed) {
  const form = /** @type {HTMLFormElement} */ (parent.querySelector(".naming"));
  const [input, , output] = /** @type {HTMLInputElement[]} */ ([...form.elements]);
  outbox.addEventListener("change", () => write(output, outbox.nameFault && `Sorry, ${outbox.nameFault}.`));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await outbox.rename(input.value.trim() || input.value);
    if (!outbox.nameFault) onNamed();
  });
  return { form, input };
}
