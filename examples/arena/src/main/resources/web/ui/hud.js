import { colourOf } from "../draw/neon.js";
import { byId, nameTag, withText } from "./dom.js";

/** @import { Leaderboard } from "../net/notices.js" */

const number = new Intl.NumberFormat();

/** @param {number} score */
export function showScore(score) {
  const element = byId("score");
  const text = number.format(score);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Leaderboard} leaderboard
 * @param {number | undefined} ownId
 */
export function showLeaderboard({ population, leaders }, ownId) {
  byId("population").textContent = `${number.format(population)} alive`;
  byId("leaders").replaceChildren(
    ...leaders.map(({ id, score, name }, index) => {
      const line = document.createElement("li");
      line.value = index + 1;
      line.classList.toggle("own", id === ownId);
      line.style.color = colourOf(id);
      line.append(nameTag(name), withText("span", number.format(score)));
      return line;
    }),
  );
}
