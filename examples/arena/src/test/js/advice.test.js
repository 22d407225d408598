import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "../../main/resources/web/net/world.js";
import { adviceOf } from "../../main/resources/web/teams/scoreboard.js";
import { snapshot, welcome } from "./host.js";

const ZONE = { x: 0, y: 0, startRadius: 1000, closesFrom: 300, closedAt: 1300 };

test("a new snake is told its team for a moment, and a lone one that it waits", () => {
  assert.match(advice({ tick: 30 }), /You are Pink/);
  assert.equal(advice({ tick: 200 }), "");
  assert.equal(advice({ tick: 200, alive: [0, 1] }), "Waiting for an opponent.");
});

test("a snake is warned once the zone has passed it", () => {
  assert.equal(advice({ tick: 700 }), "");
  assert.match(advice({ tick: 900 }), /you are shrinking/);
  assert.match(advice({ tick: 900, tag: 5 }), /shield lasts 5 s/);
});

/**
 * For a snake halfway out from the zone's middle.
 * @param {{tick: number, alive?: number[], tag?: number}} state
 */
function advice({ tick, alive = [1, 1], tag = 0 }) {
  const world = new World();
  world.receive(welcome());
  world.receive(snapshot({ ticks: tick, added: [{ id: 0, x: 500 }] }));
  Object.assign(world.snakes[0], { team: 2, tag });
  const round = { number: 1, zone: ZONE, wins: [0, 0], result: null };
  return adviceOf({ round, alive, pickups: [], leaders: {} }, world, { name: "playing" });
}
