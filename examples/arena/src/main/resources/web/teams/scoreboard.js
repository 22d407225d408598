import { colourOf } from "../draw/neon.js";
import { FINE, TICKS_PER_SECOND } from "../net/wire.js";
import { byId, clock, withText } from "../ui/dom.js";
import { zoneRadius } from "./bulletin.js";

/**
 * @import { Phase } from "../net/session.js"
 * @import { World } from "../net/world.js"
 * @import { Bulletin, Round } from "./bulletin.js"
 */

const TEAMS = ["", "Cyan", "Pink"];

/** The banner hides a part of the field, so it does not stay. */
const BRIEFING_TICKS = 4 * TICKS_PER_SECOND;

/**
 * @param {Bulletin} bulletin
 * @param {World} world
 */
export function showRound({ round, alive }, { tick }) {
  byId("round-number").textContent = `Round ${round.number}`;
  byId("round-clock").textContent = round.result ? verdictOf(round.result.winner) : countdown(round, tick);
  byId("sides").replaceChildren(
    ...[1, 2].map((team) => {
      const side = document.createElement("p");
      side.style.color = colourOf({ id: 0, team });
      side.append(
        withText("strong", `${TEAMS[team]} ${round.wins[team - 1]}`),
        withText("span", `${alive[team - 1]} alive`),
      );
      return side;
    }),
  );
}

/**
 * What the banner should tell the player now, if anything.
 * @param {Bulletin} bulletin
 * @param {World} world
 * @param {Phase} phase
 */
export function adviceOf({ round: { zone, result }, alive }, world, phase) {
  const { own, welcome } = world;
  if (phase.name === "joining") return "You play in the next round.";
  if (result) return `${verdictOf(result.winner)}. The next round is about to start.`;
  if (!own || !welcome) return "";
  if (world.tick < zone.closesFrom) {
    if (alive.includes(0)) return "Waiting for an opponent.";
    const isNew = world.tick < welcome.tick + BRIEFING_TICKS;
    return isNew ? `You are ${TEAMS[own.team]}, and pass through your own team. Outlive the other.` : "";
  }
  const out = Math.hypot(own.xAt(own.latestFront) - zone.x * FINE, own.yAt(own.latestFront) - zone.y * FINE);
  if (out <= zoneRadius(zone, world)) return "";
  return own.tag > 0 ? `Outside the zone. Your shield lasts ${own.tag} s.` : "Outside the zone: you are shrinking!";
}

/** @param {number} winner */
function verdictOf(winner) {
  return winner === 0 ? "A draw" : `${TEAMS[winner]} wins`;
}

/**
 * @param {Round} round
 * @param {number} tick
 */
function countdown({ zone }, tick) {
  /** @param {number} end */
  const until = (end) => clock(Math.max(0, Math.ceil((end - tick) / TICKS_PER_SECOND)));
  return tick < zone.closesFrom ? `Zone in ${until(zone.closesFrom)}` : `Closing, ${until(zone.closedAt)}`;
}
