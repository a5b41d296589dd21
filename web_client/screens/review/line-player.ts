/** A board on which a line of play is shown move by move, with the way to take it over. */

import { BoardView } from "../../board/board-view.ts";
import { Slots } from "../../board/slots.ts";
import { button, el, fill, setText } from "../../dom.ts";
import { boardsOf } from "../../game/replay.ts";
import { type Action, type Board, RUNS_TO_WIN } from "../../game/rules.ts";
import { Signal } from "../../signal.ts";
import { t } from "../../text/text.ts";
import { Playback } from "../../ui/playback.ts";
import { attempt } from "../../ui/toast.ts";
import { enterRoom } from "../go-to.ts";

const MOVE_MS = 700;

export type Line = {
  /** Before the first action, and after each. */
  boards: Board[];
  actions: Action[];
  /** The request for a practice game from that board. */
  start: (index: number) => object;
};

export class LinePlayer {
  /** The index of the board that is shown. */
  moved = new Signal<number>();
  view = new BoardView({ large: true }, new AbortController().signal);
  counts = el("p", { class: "counts" });
  controls = el("div", { class: "line-controls" });
  offer;
  #slots = new Slots(this.view);
  #shown = new AbortController();
  #playback: Playback | null = null;
  #start = {};

  constructor(raceId: string) {
    const practise = attempt(() => enterRoom(`races/${raceId}/practice`, this.#start));
    this.offer = button("try", [], practise, { class: "primary" });
    this.view.element.tabIndex = 0;
    for (const slot of this.#slots.elements) {
      slot.remove(); // only its marks are of use here
    }
  }

  load(line: Line, index: number) {
    this.#shown.abort();
    this.#shown = new AbortController();
    const stops = line.actions.map((_, each) => (each + 1) * MOVE_MS);
    const indexAt = (position: number) => Math.floor(position / MOVE_MS);
    const describe = (position: number) => `${indexAt(position)} / ${stops.length}`;
    this.#playback = new Playback(stops, describe, this.#shown.signal);
    this.#playback.moved.listen(({ position, jumped }) =>
      this.#show(line, indexAt(position), jumped),
    );
    fill(this.controls, this.#playback.element);
    this.seek(index);
  }

  seek(index: number) {
    this.#playback?.seek(index * MOVE_MS);
  }

  play() {
    this.#playback?.toggle();
  }

  #show({ boards, actions, start }: Line, index: number, jumped: boolean) {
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

/** A line that leaves a game after its first `keep` actions. */
export function branchOf(
  cards: string[],
  { player, actions }: { player?: string; actions: Action[] },
  keep: number,
  further: Action[],
): Line {
  return {
    boards: boardsOf(cards, [...actions.slice(0, keep), ...further]).slice(keep),
    actions: further,
    // biome-ignore lint/suspicious/noThenProperty: the route's own name, and never a function
    start: (index) => ({ player, keep, then: further.slice(0, index) }),
  };
}
