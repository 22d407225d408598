// Joins the parts: net/ hears the server, draw/ paints the canvas, and ui/ is the page and the player's hands.

import { Backdrop } from "./draw/backdrop.js";
import { Scene } from "./draw/scene.js";
import { Helm } from "./net/helm.js";
import { Line } from "./net/line.js";
import { Session } from "./net/session.js";
import { TICKS_PER_SECOND } from "./net/wire.js";
import { World } from "./net/world.js";
import { Controls } from "./ui/controls.js";
import { DebugPanel } from "./ui/debug-panel.js";
import { byId } from "./ui/dom.js";
import { showLeaderboard, showScore } from "./ui/hud.js";
import { Screens } from "./ui/screens.js";
import { Stored } from "./ui/stored.js";

/** Any longer gap between frames is treated alike. */
const LONGEST_FRAME_MS = 1000;

const KNOCK_MS = 4000;

const canvas = /** @type {HTMLCanvasElement} */ (byId("field"));

// Exported for the browser's console, and for tests.
export const world = new World();
export const scene = new Scene(canvas);

const { camera } = scene;
const backdrop = new Backdrop();
const stillBackdrop = matchMedia("(prefers-reduced-motion: reduce)").matches;
const line = new Line(() => new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws")));
const helm = new Helm(line);
const controls = new Controls(canvas, byId("boost"));
const debug = new DebugPanel(world, camera, line.traffic);
const screens = new Screens((name) => session.play(name));
const session = new Session({
  world,
  line,
  knock,
  token: new Stored("sessionStorage", "token"),
  view: () => camera.view,
  onPhase(phase) {
    if (phase.name !== "playing" && phase.name !== "stalled") controls.enabled = false;
    screens.show(phase);
  },
  onMessage(message) {
    if (message.type === "snapshot") onSnapshot();
    else if (message.type === "leaderboard") showLeaderboard(message, world.welcome?.id);
    else if (message.type === "welcome") onWelcome();
  },
});

/** Asks for the page, and not for /health, which a proxy may hide. */
function knock() {
  return fetch(".", { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(KNOCK_MS) }).then(
    (response) => response.ok,
    () => false,
  );
}

function onWelcome() {
  helm.reset();
  scene.bursts.clear();
}

function onSnapshot() {
  for (const snake of world.died) scene.bursts.add(snake, world.playback);
  camera.fit(world);
  helm.look(camera.view);
  showScore(world.score);
  debug.countSnapshot();
  if (!world.own || session.phase.name !== "playing") return;
  if (!controls.enabled) controls.takeOver(world.own.heading());
  controls.enabled = true;
  helm.keepAlive(controls);
}

const clock = { lastFrame: 0 };

/** @param {number} now in milliseconds */
function frame(now) {
  requestAnimationFrame(frame);
  const micros = (Math.min(LONGEST_FRAME_MS, now - clock.lastFrame) * 1000) | 0;
  clock.lastFrame = now;
  if (!world.welcome) {
    if (!stillBackdrop) backdrop.advance(micros);
    scene.draw(backdrop.world, micros);
  } else if (debug.isOpen) {
    const start = performance.now();
    scene.draw(world, micros);
    debug.countFrame(performance.now() - start);
  } else {
    scene.draw(world, micros);
  }
}

// The server reads one course a tick, however fast a mouse reports.
setInterval(() => controls.enabled && helm.steer(controls), 1000 / TICKS_PER_SECOND);
requestAnimationFrame(frame);
session.start();
