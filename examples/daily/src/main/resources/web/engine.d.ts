// engine.js is the Java engine, which TeaVM compiles from ../../../../engine. These are the names that it exports.

export type Direction = "UP" | "DOWN" | "LEFT" | "RIGHT";
export type Happening = "food" | "bug" | "bugCame" | "faster" | "end";

export interface Round {
  advance(seconds: number): void;
  listen(listener: (kind: Happening, x: number, y: number, points: number) => void): void;
  cause(): "" | "WALL" | "BODY" | "FULL" | "STARVED" | "QUIT";
  score(): number;
  length(): number;
  ticks(): number;
  ticksPerSecond(): number;
  speed(): number;
  hungerLeft(): number;
  fullHunger(): number;
  cols(): number;
  rows(): number;
  isWall(x: number, y: number): boolean;
  food(): Int32Array;
  bug(): Int32Array;
  heading(): number;
  spine(): Float64Array;
}

export interface LiveRound extends Round {
  turn(direction: Direction): "ACCEPTED" | "SAME_DIRECTION" | "REVERSE" | "NOT_ACTIVE";
  quit(): void;
  replay(): string;
}

export interface ReplayedRound extends Round {
  lastTick(): number;
  seek(tick: number): void;
}

export function play(map: string, seed: string): LiveRound;
export function resume(replay: string): LiveRound;
export function watch(replay: string): ReplayedRound;
export function watchFile(replay: Int8Array): ReplayedRound;
