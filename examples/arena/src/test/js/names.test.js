import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera } from "../../main/resources/web/draw/camera.js";
import { drawNames } from "../../main/resources/web/draw/names.js";
import { World } from "../../main/resources/web/net/world.js";
import { snapshot, welcome } from "./host.js";

test("every head has a label, which runs the way of its own writing", () => {
  const world = new World();
  world.receive(welcome());
  world.receive(snapshot({ added: ["שלום 7!", ""].map((name, id) => ({ id, name })) }));
  for (const snake of world.snakes) snake.pose(world);
  const camera = new Camera();
  camera.resize(1280, 720, 1);

  /** @type {string[]} */
  const labels = [];
  const pen = { fillText: (/** @type {string} */ text) => labels.push(text) };
  drawNames(/** @type {any} */ (pen), camera, world, world.snakes.length);

  assert.deepEqual(labels, ["\u2068שלום 7!\u2069", "\u2068Anonymous\u2069"]);
});
