import { moved } from "../game/rules.js";
import { wantsMotion } from "../preferences.js";

/** @import {Board, Move} from "../game/rules.js" */

const SLOWEST_STEP_MS = 130;
const LONGEST_MS = 2000;

/**
 * Shows moves that are already made, one after another.
 * @param {Board} start
 * @param {Move[]} moves
 * @param {(board: Board) => void} show
 */
export async function playOut(start, moves, show) {
  const pause = Math.min(SLOWEST_STEP_MS, LONGEST_MS / moves.length);
  let board = start;
  for (const move of wantsMotion() ? moves : []) {
    board = moved(board, move);
    show(board);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
