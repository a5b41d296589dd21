import { type Board, type Move, moved } from "../game/rules.ts";
import { wantsMotion } from "../preferences.ts";

const SLOWEST_STEP_MS = 130;
const LONGEST_MS = 2000;

/** Shows moves that are already made, one after another. */
export async function playOut(start: Board, moves: Move[], show: (board: Board) => void) {
  const pause = Math.min(SLOWEST_STEP_MS, LONGEST_MS / moves.length);
  let board = start;
  for (const move of wantsMotion() ? moves : []) {
    board = moved(board, move);
    show(board);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
