/** A board on which a line of play is shown move by move, with the way to take it over. */

import { BoardView } from "../../board/board-view.js";
import { Slots } from "../../board/slots.js";
import { button, el, fill, setText } from "../../dom.js";
import { boardsOf } from "../../game/replay.js";
import { RUNS_TO_WIN } from "../../game/rules.js";
import { Signal } from "../../signal.js";
import { t } from "../../text/text.js";
import { Playback } from "../../ui/playback.js";
import { attempt } from "../../ui/toast.js";
import { enterRoom } from "../go-to.js";

/** @import {Board} from "../../game/rules.js" */
/** @import {Action} from "../../game/rules.js" */

const MOVE_MS = 700;

/**
 * @typedef {object} Line
 * @property {Board[]} boards Before the first action, and after each.
 * @property {Action[]} actions
 * @property {(index: number) => object} start The request for a practice game from that board.
 */

export class LinePlayer {
  /** @type {Signal<number>} The index of the board that is shown. */
  moved = new Signal();
  view = new BoardView({ large: true }, new AbortController().signal);
  counts = el("p", { class: "counts" });
  controls = el("div", { class: "line-controls" });
  offer;
  #slots = new Slots(this.view);
  #shown = new AbortController();
  /** @type {Playback | null} */
  #playback = null;
  #start = {};

  /** @param {string} raceId */
  constructor(raceId) {
    const practise = attempt(() => enterRoom(`races/${raceId}/practice`, this.#start));
    this.offer = button("try", [], practise, { class: "primary" });
    this.view.element.tabIndex = 0;
    for (const slot of this.#slots.elements) {
      slot.remove(); // only its marks are of use here
    }
  }

  /**
   * @param {Line} line
   * @param {number} index
   */
  load(line, index) {
    this.#shown.abort();
    this.#shown = new AbortController();
    const stops = line.actions.map((_, each) => (each + 1) * MOVE_MS);
    const indexAt = (/** @type {number} */ position) => Math.floor(position / MOVE_MS);
    const describe = (/** @type {number} */ position) => `${indexAt(position)} / ${stops.length}`;
    this.#playback = new Playback(stops, describe, this.#shown.signal);
    this.#playback.moved.listen(({ position, jumped }) =>
      this.#show(line, indexAt(position), jumped),
    );
    fill(this.controls, this.#playback.element);
    this.seek(index);
  }

  /** @param {number} index */
  seek(index) {
    this.#playback?.seek(index * MOVE_MS);
  }

  play() {
    this.#playback?.toggle();
  }

  /**
   * @param {Line} line
   * @param {number} index
   * @param {boolean} jumped
   */
  #show({ boards, actions, start }, index, jumped) {
    const board = boards[index];
    const isWon = board.cleared === RUNS_TO_WIN;
    this.#start = start(isWon ? 0 : index);
    setText(this.offer, t(isWon ? "analysis.try_start" : "analysis.try"));
    if (board !== this.view.board) {
      this.view.show(board, !jumped);
      const runs = t("lane.cleared", { count: board.cleared });
      setText(this.counts, `${runs} · ${t("lane.stock", { count: board.stock })}`);
    }
    const next = actions[index];
    const [from, to, count] = Array.isArray(next) ? next : [];
    this.#slots.markCards("hinted", from, count);
    this.#slots.markColumns("hinted", to === undefined ? [] : [to]);
    this.moved.emit(index);
  }
}

/**
 * A line that leaves a game after its first `keep` actions.
 * @param {string[]} cards
 * @param {{player?: string, actions: Action[]}} game
 * @param {number} keep
 * @param {Action[]} further
 * @returns {Line}
 */
export function branchOf(cards, { player, actions }, keep, further) {
  return {
    boards: boardsOf(cards, [...actions.slice(0, keep), ...further]).slice(keep),
    actions: further,
    // biome-ignore lint/suspicious/noThenProperty: the route's own name, and never a function
    start: (index) => ({ player, keep, then: further.slice(0, index) }),
  };
}
