import assert from "node:assert/strict";
import { test } from "node:test";
import { Helm } from "../../main/resources/web/net/helm.js";
import { steer, tidyName } from "../../main/resources/web/net/requests.js";
import { fakeLine } from "./socket.js";

test("a heading wraps into one turn", () => {
  assert.deepEqual([...steer(-Math.PI / 2, false)], [0, 0xc0, 0]);
  assert.deepEqual([...steer(2 * Math.PI, true)], [1, 0, 0]);
});

test("whatever is pasted becomes a name that the server takes", () => {
  assert.equal(tidyName("  Ada\r\nLovelace\t"), "Ada Lovelace");
  assert.equal(tidyName("a\u2028b\u0085c\ud800"), "a b c");
  assert.equal(tidyName("🐍".repeat(30)), "🐍".repeat(24));
  assert.equal(tidyName("<b>Zoë</b>"), "<b>Zoë</b>");
});

test("a long name is never cut inside an emoji or an accented letter", () => {
  const family = "👨‍👩‍👧";
  assert.equal(tidyName(`${"a".repeat(19)}${family}`), `${"a".repeat(19)}${family}`);
  assert.equal(tidyName(`${"a".repeat(20)}${family}`), "a".repeat(20));
  assert.equal(tidyName(`${"a".repeat(23)}e\u0301`), "a".repeat(23));
});

test("a course is sent when it changes, and otherwise once in 15 snapshots", (t) => {
  const { line, sockets } = fakeLine();
  line.open(Uint8Array.of(), { onMessage() {}, onStall() {}, onDrop() {} });
  t.after(() => line.close());
  sockets[0].accept();
  const helm = new Helm(line);
  const course = { heading: 1, boost: false };
  for (let i = 0; i < 30; i++) {
    helm.steer(course);
    helm.keepAlive(course);
  }
  helm.steer({ heading: 1, boost: true });
  assert.deepEqual(sockets[0].sent.slice(1), [steer(1, false), steer(1, false), steer(1, false), steer(1, true)]);
});
