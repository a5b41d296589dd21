/** Undo and redo by gesture: the actions that one gesture made go back and forth together. */

import { cameTrue } from "./position.js";
import { legalMoves, moved } from "./rules.js";

/** @import {Play} from "./play.js" */
/** @import {Action, Board} from "./rules.js" */

/**
 * @param {Board} earlier
 * @param {Board} later
 * @returns {Action | undefined}
 */
function actionBetween(earlier, later) {
  if (later.stock < earlier.stock) {
    return "deal";
  }
  return legalMoves(earlier).find((move) => cameTrue(moved(earlier, move), later));
}

/** Each method that acts gives the reason why it can't, or null. */
export class History {
  /** @type {Action[][]} The gestures made on this page that still stand. */
  #done = [];
  /** @type {Action[][]} */
  #undone = [];
  /** @type {Map<number, Action[]>} Undone steps from before this page, by the undo's `seq`. */
  #unnamed = new Map();
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
    play.diverged.listen(() => {
      this.#done = [];
      this.#undone = [];
      this.#unnamed.clear();
    });
    play.confirmed.listen(({ seq, before, board }) => {
      const gesture = this.#unnamed.get(seq);
      const action = gesture && actionBetween(board, before);
      if (action) {
        gesture.push(action);
        this.#unnamed.delete(seq);
      }
    });
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** @param {Action[]} gesture */
  make(gesture) {
    return this.#act(gesture, () => {
      this.#done.push(gesture);
      this.#undone = [];
    });
  }

  /** Takes back the last gesture. */
  undo() {
    return this.goBack(this.#done.at(-1)?.length ?? 1);
  }

  /** @param {number} steps */
  goBack(steps) {
    const firstSeq = this.#play.nextSeq;
    return this.#act(Array(steps).fill("undo"), () => {
      for (let taken = 0; taken < steps; ) {
        const gesture = this.#done.pop() ?? [];
        this.#undone.push(gesture);
        if (gesture.length === 0) {
          this.#unnamed.set(firstSeq + taken, gesture);
        }
        taken += Math.max(1, gesture.length);
      }
    });
  }

  redo() {
    const gesture = this.#undone.at(-1);
    if (!gesture?.length) {
      return gesture ? "undo_on_its_way" : "nothing_to_redo";
    }
    return this.#act(gesture, () => {
      this.#done.push(gesture);
      this.#undone.pop();
    });
  }

  /**
   * @param {Action[]} actions
   * @param {() => void} record Runs first, so that whoever redraws finds the history up to date.
   */
  #act(actions, record) {
    const refusal = this.#play.refusal(...actions);
    if (!refusal) {
      record();
      this.#play.act(...actions);
    }
    return refusal;
  }
}
