/** How a game stands against an earlier one, in time. */

import type { Best, Milestone } from "../net/messages.ts";

/**
 * Positive if it is behind. It grows while the earlier game would have got further by now.
 * @param earlier Of a win.
 */
export function msBehind({ cleared, hidden, at_ms }: Best, clockMs: number, earlier: Milestone[]) {
  const lead = ([, runs, down]: Milestone) => runs - cleared || hidden - down;
  const asFar = earlier.find((milestone) => lead(milestone) >= 0)?.[0] ?? 0;
  const further = earlier.find((milestone) => lead(milestone) > 0)?.[0] ?? Infinity;
  return Math.max(at_ms - asFar, clockMs - further);
}
