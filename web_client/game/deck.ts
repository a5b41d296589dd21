/** From a seed to its deck and its commitment, without asking the server. */

import { FULL_RUN, RANKS, RUNS_TO_WIN, SUITS } from "./rules.ts";
import { sha256 } from "./sha256.ts";

export function deckOf(seed: string, suits: number) {
  const cards = Array.from({ length: FULL_RUN * RUNS_TO_WIN }, (_, index) => ({
    face: RANKS[index % FULL_RUN] + SUITS[Math.floor(index / FULL_RUN) % suits],
    key: sha256(`spider-v1:card:${suits}:${index}:${seed}`),
  }));
  return cards.sort((a, b) => (a.key < b.key ? -1 : 1)).map((card) => card.face);
}

export function commitmentOf(seed: string, suits: number) {
  return sha256(`spider-v1:commit:${suits}:${seed}`);
}
