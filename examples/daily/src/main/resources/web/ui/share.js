import { element, onTap, write } from "./dom.js";
import { number } from "./words.js";

/** @import { Run } from "../keep/shelves.js" */

/**
 * A line that gives nothing of the board away. Its snake grows a square for every eight cells.
 * @param {Run} run
 * @param {number} length
 * @param {string} place such as "4th of 57", or nothing
 */
export function offerToShare(run, length, place) {
  const snake = `${"🟩".repeat(Math.min(10, Math.ceil(length / 8)))}🐍`;
  const result = [`${number(run.score)} points`, run.counts ? place : "in practice"].filter(Boolean).join(", ");
  const address = new URL(run.counts ? "./" : `./?day=${run.day}`, location.href);
  write(element("share-line"), `${snake} Daily Snake, ${run.label}: ${result}. ${address}`);
  write(element("share-label"), "share" in navigator ? "Share" : "Copy");
}

onTap("share", () => {
  const line = element("share-line");
  // It fails when the player thinks better of it.
  if (navigator.share) navigator.share({ text: line.textContent ?? "" }).catch(() => {});
  else copy(line);
});

/**
 * By the old way, since navigator.clipboard is there only over HTTPS.
 * @param {Element} line
 */
function copy(line) {
  getSelection()?.selectAllChildren(line);
  if (document.execCommand("copy")) write(element("share-label"), "Copied");
}
