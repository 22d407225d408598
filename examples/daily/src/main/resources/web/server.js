const PATIENCE_MS = 15_000;

/** The server's no, with its reason. Any other failure is the connection's, or a proxy's. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} reason
   */
  constructor(status, reason) {
    super(reason);
    this.status = status;
  }
}

/**
 * @param {string} path relative, so that it works under any prefix
 * @param {RequestInit} [options]
 */
export async function ask(path, options) {
  const response = await fetch(path, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.ok) return response;
  throw new Refusal(response.status, (await response.json()).error);
}

/** @typedef {{players: number, best: {rank: number, name: string, score: number}, scores: number[]}} Standing */

/**
 * @param {{day: string, name: string} | {day: string, rank: string}} who
 * @returns {Promise<Standing>}
 */
export async function askForPlayer(who) {
  return (await ask(`api/player?${new URLSearchParams(who)}`)).json();
}
