/** The course of a race, as the moments at which each player's best progress improved. */

import type { Milestone } from "../net/messages.ts";
import { byProgress } from "./ranking.ts";
import { FULL_RUN, hiddenIn, OPENING } from "./rules.ts";

/** A milestone's height on the chart: the number of cards turned plus the number cleared. */
export function heightAt([, cleared, hidden]: Milestone) {
  return hiddenIn(OPENING) - hidden + FULL_RUN * cleared;
}

/** Adds the candidate if it improves on the last milestone. A deal made again after an undo doesn't. */
export function extend(milestones: Milestone[], [time, cleared, hidden, stock]: Milestone) {
  const last = milestones.at(-1);
  if (last && (cleared !== last[1] || hidden !== last[2] || stock < last[3])) {
    milestones.push([time, cleared, hidden, Math.min(stock, last[3])]);
  }
}

/** When somebody took the lead from somebody else, and who. */
export function leadChanges(milestones: Record<string, Milestone[]>) {
  const steps = Object.entries(milestones).flatMap(([player, own]) =>
    own.slice(1).map((milestone) => {
      const [at_ms, cleared, hidden] = milestone;
      return { player, milestone, best: { at_ms, cleared, hidden } };
    }),
  );
  steps.sort((a, b) => a.best.at_ms - b.best.at_ms);
  const changes = [];
  let leader = steps[0];
  for (const step of steps) {
    if (byProgress(step, leader) < 0) {
      if (step.player !== leader.player) {
        changes.push(step);
      }
      leader = step;
    }
  }
  return changes;
}
