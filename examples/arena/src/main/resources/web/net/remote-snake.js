import { Trail } from "./trail.js";
import { SPACING } from "./wire.js";

/** A place along a trail is a point's number times this, plus the part of the way to the next point. */
export const PLACES_PER_POINT = 256;

/** Snapshots remembered: about half a second. A power of two. */
const HISTORY = 8;

/**
 * A snake as the client knows it. Points never move, so a moment between two snapshots is just two places on the
 * trail, and the body that is drawn never cuts a corner of the one that kills.
 *
 *      tail at a    b              head at a     b
 *           o---*---o---o---o---o---o-@-o--*-o-@          * back and front, at a moment between
 *
 * Invariant: the trail holds every point from the oldest remembered tail on.
 */
export class RemoteSnake {
  /** Half its width, in fine steps. */
  radius = 0;
  boosting = false;
  protected = false;

  /** 0 for none. */
  team = 0;

  /** It means what the server's game says. */
  tag = 0;

  /** The number of its last point, as of the last snapshot. */
  tail = 0;

  /** The place of its head, as of the last snapshot. */
  latestFront = 0;

  /** The places of its two ends, as of the last {@link pose}. */
  back = 0;
  front = 0;

  #leadX = 0;
  #leadY = 0;
  #leadPlaces = 0;
  #snapshots = 0;
  #ticks = new Float64Array(HISTORY);
  #tails = new Int32Array(HISTORY);
  #fronts = new Int32Array(HISTORY);

  /**
   * @param {number} id
   * @param {string} name
   * @param {number} tailX in fine steps
   * @param {number} tailY
   */
  constructor(id, name, tailX, tailY) {
    this.id = id;
    this.name = name;
    this.trail = new Trail(tailX, tailY);
  }

  /** @param {number} direction in 256ths of a turn */
  lay(direction) {
    this.trail.lay(direction, this.#tails[this.#oldest() % HISTORY]);
  }

  /**
   * Ends a snapshot's move, after its points are laid.
   * @param {number} tick
   * @param {number} dropped points gone from the tail
   * @param {number} leadX the head from the newest point, in fine steps
   * @param {number} leadY
   */
  arrive(tick, dropped, leadX, leadY) {
    const lead = Math.sqrt(leadX * leadX + leadY * leadY) / SPACING;
    this.tail += dropped;
    this.#leadX = leadX;
    this.#leadY = leadY;
    this.#leadPlaces = Math.min(PLACES_PER_POINT - 1, Math.ceil(lead * PLACES_PER_POINT)) | 0;
    this.latestFront = this.trail.newest * PLACES_PER_POINT + this.#leadPlaces;
    const slot = this.#snapshots++ % HISTORY;
    this.#ticks[slot] = tick;
    this.#tails[slot] = this.tail;
    this.#fronts[slot] = this.latestFront;
  }

  /**
   * Sets {@link back} and {@link front}. A moment outside those remembered gives the nearest of them.
   * @param {{tick: number}} moment
   */
  pose(moment) {
    const oldest = this.#oldest();
    let later = this.#snapshots - 1;
    while (later > oldest && this.#ticks[(later - 1) % HISTORY] >= moment.tick) later--;
    const to = later % HISTORY;
    const from = Math.max(oldest, later - 1) % HISTORY;
    const span = Math.max(1, this.#ticks[to] - this.#ticks[from]);
    const share = Math.min(1, (moment.tick - this.#ticks[from]) / span);
    this.back = ((this.#tails[from] + (this.#tails[to] - this.#tails[from]) * share) * PLACES_PER_POINT) | 0;
    this.front = (this.#fronts[from] + (this.#fronts[to] - this.#fronts[from]) * share) | 0;
  }

  /** @param {number} place */
  xAt(place) {
    const point = (place / PLACES_PER_POINT) | 0;
    return this.#between(place, this.trail.x(point), this.trail.x(point + 1), this.#leadX);
  }

  /** @param {number} place */
  yAt(place) {
    const point = (place / PLACES_PER_POINT) | 0;
    return this.#between(place, this.trail.y(point), this.trail.y(point + 1), this.#leadY);
  }

  /** The way it was going in the last snapshot, in radians. */
  heading() {
    const { trail } = this;
    const before = Math.max(this.tail, trail.newest - 1);
    return Math.atan2(
      trail.y(trail.newest) + this.#leadY - trail.y(before),
      trail.x(trail.newest) + this.#leadX - trail.x(before),
    );
  }

  /**
   * Past the newest point there is no next one yet, and the line runs to the head instead.
   * @param {number} place
   * @param {number} here
   * @param {number} next
   * @param {number} lead
   */
  #between(place, here, next, lead) {
    const part = place % PLACES_PER_POINT;
    return place < this.trail.newest * PLACES_PER_POINT
      ? here + ((((next - here) * part) / PLACES_PER_POINT) | 0)
      : here + (((lead * part) / Math.max(1, this.#leadPlaces)) | 0);
  }

  #oldest() {
    return Math.max(0, this.#snapshots - HISTORY);
  }
}
