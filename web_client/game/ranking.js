/** The order of players in a race. It must agree with the places that the server gives. */

/** @import {Best, Standing} from "../net/messages.js" */

/**
 * Compares by best progress: more runs, then fewer face-down cards, then the earlier time.
 * @param {{best: Best}} a
 * @param {{best: Best}} b
 */
export function byProgress({ best: a }, { best: b }) {
  return b.cleared - a.cleared || a.hidden - b.hidden || a.at_ms - b.at_ms;
}

/** @param {Standing[]} standings */
export function ranked(standings) {
  return [...standings].sort(byProgress);
}

/**
 * The place that a player has at this moment. Exact ties share one.
 * @param {Standing} standing
 * @param {Standing[]} everybody
 */
export function placeAmong(standing, everybody) {
  return 1 + everybody.filter((other) => byProgress(other, standing) < 0).length;
}

/**
 * Who is ahead of everybody else, if anybody is.
 * @param {Standing[]} standings
 */
export function leaderOf(standings) {
  const [first, second] = ranked(standings);
  return second && byProgress(first, second) < 0 ? first : undefined;
}

/**
 * How far a player is ahead of the best of the others, or behind if negative.
 * @param {Standing} standing
 * @param {Standing[]} everybody
 * @returns {{unit: "runs" | "cards", count: number} | null} Null for one who races alone.
 */
export function marginOf({ player, best }, everybody) {
  const rival = ranked(everybody).find((other) => other.player !== player);
  if (!rival) {
    return null;
  }
  const runs = best.cleared - rival.best.cleared;
  const cards = rival.best.hidden - best.hidden;
  return runs === 0 ? { unit: "cards", count: cards } : { unit: "runs", count: runs };
}
