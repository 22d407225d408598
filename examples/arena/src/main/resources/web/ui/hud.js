import { byId, nameTag, withText } from "./dom.js";

/**
 * @import { Leaderboard } from "../net/notices.js"
 * @import { World } from "../net/world.js"
 */

const number = new Intl.NumberFormat();

/** @param {number} score */
export function showScore(score) {
  const element = byId("score");
  const text = number.format(score);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * The ten longest, and below them the player, if not among them.
 * @param {Leaderboard} leaderboard
 * @param {World} world
 * @param {(id: number) => string} colourById
 */
export function showLeaderboard({ population, leaders, rank }, { own, score }, colourById) {
  const rows = leaders.map((leader, index) => ({ ...leader, place: index + 1 }));
  if (own && rank > leaders.length) rows.push({ id: own.id, name: own.name, score, place: rank });
  byId("population").textContent = `${number.format(population)} alive`;
  byId("leaders").replaceChildren(
    ...rows.map(({ id, score, name, place }) => {
      const line = document.createElement("li");
      line.value = place;
      line.classList.toggle("own", id === own?.id);
      line.style.color = colourById(id);
      line.append(nameTag(name), withText("span", number.format(score)));
      return line;
    }),
  );
}
