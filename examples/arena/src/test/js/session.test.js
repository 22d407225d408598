import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { join, resume } from "../../main/resources/web/net/requests.js";
import { Session } from "../../main/resources/web/net/session.js";
import { World } from "../../main/resources/web/net/world.js";
import { closed, diedOnTheRim, snapshot, TOKEN, welcome } from "./host.js";
import { fakeLine } from "./socket.js";

const VIEW = { width: 800, height: 600 };

beforeEach(() => mock.timers.enable({ apis: ["setTimeout", "setInterval"] }));
afterEach(() => mock.timers.reset());

test("nothing connects until the player asks, and a double click joins once", () => {
  const { session, sockets } = tab();
  assert.equal(sockets.length, 0);
  session.play("Ada");
  session.play("Ada");
  sockets[0].accept(welcome());
  assert.deepEqual(
    sockets.map(({ sent }) => sent),
    [[join("Ada", VIEW)]],
  );
});

test("a reload claims the same snake", () => {
  const { session, sockets } = tab(playing().token.value);
  sockets[0].accept(welcome());
  assert.deepEqual(sockets[0].sent, [resume(TOKEN, VIEW)]);
  assert.equal(session.phase.name, "playing");
});

test("an outage of any length costs one failed socket, and ends within two seconds of the server's return", async () => {
  const { session, sockets, server } = playing();
  server.isUp = false;
  sockets[0].close();
  await wait(1);
  sockets[1].close();
  await wait(200);
  assert.deepEqual([session.phase.name, sockets.length], ["resuming", 2]);

  server.isUp = true;
  await wait(2);
  sockets[2].accept(welcome());
  assert.deepEqual(sockets[2].sent, [resume(TOKEN, VIEW)]);
  assert.equal(session.phase.name, "playing");
});

test("a stall shows within a second, ends with the next message, and if it lasts counts as a drop", async () => {
  const { session, sockets } = playing();
  for (let i = 0; i < 30; i++) {
    await wait(0.4);
    assert.equal(session.phase.name, "playing");
    sockets[0].deliver(snapshot({}));
  }
  await wait(0.8);
  assert.equal(session.phase.name, "stalled");
  sockets[0].deliver(snapshot({}));
  assert.equal(session.phase.name, "playing");
  await wait(3);
  assert.deepEqual([session.phase.name, sockets.length], ["resuming", 2]);
});

test("a slow, silent or restarted line resumes, once", async () => {
  for (const code of [8, 9, 12]) {
    const { sockets } = playing();
    sockets[0].deliver(closed(code));
    sockets[0].close();
    await wait(2);
    sockets[1].accept();
    assert.deepEqual([sockets.length, sockets[1].sent], [2, [resume(TOKEN, VIEW)]]);
  }
});

test("any other reason, known or not, is shown, and the client stops and forgets its token", async () => {
  for (const code of [2, 3, 4, 5, 6, 7, 10, 11, 99]) {
    const { session, sockets, token } = playing();
    sockets[0].deliver(closed(code));
    await wait(60);
    assert.deepEqual(
      [session.phase, sockets.length, token.value],
      [{ name: "title", notice: `Reason ${code}` }, 1, ""],
    );
  }
});

test("an old tab shows one message, and keeps its token for the reload", async () => {
  const { session, sockets, token } = tab(TOKEN);
  sockets[0].accept(closed(1));
  await wait(60);
  assert.deepEqual([session.phase, sockets.length, token.value], [{ name: "outdated", notice: "Reason 1" }, 1, TOKEN]);
});

test("a message that cannot be read stops the client", async () => {
  const { session, sockets } = playing();
  sockets[0].deliver(Uint8Array.of(0x11));
  await wait(60);
  assert.deepEqual([session.phase.name, sockets.length], ["outdated", 1]);
});

test("death ends the token, and playing again uses the same line", () => {
  const { session, sockets, token } = playing();
  sockets[0].deliver(diedOnTheRim());
  assert.deepEqual([session.phase.name, token.value], ["dead", ""]);
  session.play("Bo");
  assert.deepEqual(sockets[0].sent.at(-1), join("Bo", VIEW));
});

test("the death notice outlasts its line, and playing again opens another", async () => {
  const { session, sockets } = playing();
  sockets[0].deliver(diedOnTheRim(), closed(10));
  await wait(60);
  assert.deepEqual([session.phase.name, sockets.length], ["dead", 1]);
  session.play("Bo");
  sockets[1].accept();
  assert.deepEqual(sockets[1].sent, [join("Bo", VIEW)]);
});

test("a death while the page was away brings the death notice", async () => {
  const { session, sockets, token } = tab(TOKEN);
  sockets[0].accept(diedOnTheRim(), closed(5));
  await wait(10);
  assert.deepEqual([session.phase.name, token.value, sockets.length], ["dead", "", 1]);
});

test("a spectator is still joining, until a snake comes", () => {
  const { session, sockets, token } = tab();
  session.play("Ada");
  sockets[0].accept(welcome(-1), snapshot({}));
  assert.deepEqual([session.phase.name, token.value], ["joining", ""]);
  sockets[0].deliver(welcome());
  assert.deepEqual([session.phase.name, token.value], ["playing", TOKEN]);
});

test("a join that gets no answer gives up, and says so", async () => {
  const { session } = tab();
  session.play("Ada");
  await wait(60);
  assert.deepEqual(session.phase, { name: "title", notice: "The server cannot be reached. Please try again." });
});

function tab(storedToken = "") {
  const { line, sockets } = fakeLine();
  const token = { value: storedToken };
  const server = { isUp: true };
  const knock = async () => server.isUp;
  const session = new Session({
    world: new World(),
    line,
    knock,
    token,
    view: () => VIEW,
    onPhase() {},
    onMessage() {},
  });
  session.start();
  return { session, sockets, token, server };
}

function playing() {
  const opened = tab();
  opened.session.play("Ada");
  opened.sockets[0].accept(welcome());
  return opened;
}

/** @param {number} seconds */
async function wait(seconds) {
  for (let i = 0; i < 20 * seconds; i++) {
    mock.timers.tick(50);
    await new Promise(setImmediate);
  }
}
