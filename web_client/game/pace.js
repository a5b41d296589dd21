/** How a game stands against an earlier one, in time. */

/** @import {Best, Milestone} from "../net/messages.js" */

/**
 * Positive if it is behind. It grows while the earlier game would have got further by now.
 * @param {Best} best
 * @param {number} clockMs
 * @param {Milestone[]} earlier Of a win.
 */
export function msBehind({ cleared, hidden, at_ms }, clockMs, earlier) {
  const lead = (/** @type {Milestone} */ [, runs, down]) => runs - cleared || hidden - down;
  const asFar = earlier.find((milestone) => lead(milestone) >= 0)?.[0] ?? 0;
  const further = earlier.find((milestone) => lead(milestone) > 0)?.[0] ?? Infinity;
  return Math.max(at_ms - asFar, clockMs - further);
}
