// The tests' hand inside the page. It steers by pointer events, so a snake stays alive however slow the test is.

const pilot = {
  /** "orbit" the centre, "ram" another snake, or "off". */
  plan: "orbit",

  /** The names of the other snakes whose bodies were found painted on the canvas. */
  sighted: [],
  socket: null,
  game: null,

  /** The player's head in units, and its heading, as the server last told them. */
  head() {
    const { own } = pilot.game.world;
    return own && { ...headOf(own), heading: own.heading(), boosting: own.boosting };
  },
};
window.pilot = pilot;

window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    pilot.socket = this;
  }
};

addEventListener("load", async () => {
  if (!document.getElementById("field")) return;
  pilot.game = await import(new URL("main.js", location.href));
  setInterval(fly, 50);
});

function fly() {
  const { own, snakes } = pilot.game.world;
  if (!own || pilot.plan === "off") return;
  const { x, y } = headOf(own);
  if (pilot.plan === "orbit") {
    const ahead = Math.atan2(y, x) + 0.5;
    point(500 * Math.cos(ahead) - x, 500 * Math.sin(ahead) - y);
    return;
  }
  const other = snakes.find((snake) => snake !== own);
  const goal = other ? headOf(other) : { x: 0, y: 0 };
  point(goal.x - x, goal.y - y);
  if (other && !pilot.sighted.includes(other.name) && isPainted(other)) pilot.sighted.push(other.name);
}

function headOf(snake) {
  return { x: snake.xAt(snake.latestFront) / 256, y: snake.yAt(snake.latestFront) / 256 };
}

function point(dx, dy) {
  const scale = 100 / Math.hypot(dx, dy);
  const at = { pointerType: "mouse", clientX: innerWidth / 2 + dx * scale, clientY: innerHeight / 2 + dy * scale };
  document.getElementById("field").dispatchEvent(new PointerEvent("pointermove", { ...at, bubbles: true }));
}

/** The canvas is opaque only on a body. */
function isPainted(snake) {
  const { camera } = pilot.game.scene;
  const canvas = document.getElementById("field");
  const middle = (snake.front + snake.back) >> 1;
  const x = (camera.screenX(snake.xAt(middle)) * canvas.width) / camera.width;
  const y = (camera.screenY(snake.yAt(middle)) * canvas.height) / camera.height;
  return canvas.getContext("2d").getImageData(x, y, 1, 1).data[3] === 255;
}
