/** Asks for a hint when one can be had, and shows it with its reason. */

import { hasHint, purposeOf } from "../../game/advice.js";
import { isFullyKnown, SUITS } from "../../game/rules.js";
import { t } from "../../text/text.js";
import { toast } from "../../ui/toast.js";

/** @import {Slots} from "../../board/slots.js" */
/** @import {Voice} from "../../board/voice.js" */
/** @import {Play} from "../../game/play.js" */
/** @import {Board, Move} from "../../game/rules.js" */
/** @import {Hint} from "../../net/messages.js" */
/** @import {Session} from "../../net/session.js" */

/**
 * @param {Board} board
 * @param {Move} hint
 */
function reasonFor(board, hint) {
  const suit = board.columns[hint[0]].up.at(-1)?.[1] ?? "";
  const suitName = t("hint.suits").split(" ")[SUITS.indexOf(suit)];
  return t(`hint.${purposeOf(board, hint)}`, { suit: suitName });
}

export class Hints {
  #session;
  #table;

  /**
   * @param {Session} session
   * @param {{slots: Slots, voice: Voice, stock: Element}} table
   */
  constructor(session, table) {
    this.#session = session;
    this.#table = table;
  }

  /**
   * The server counts every hint that it is asked for, so none is asked for in vain.
   * @param {Play} play
   */
  refusal({ board, hasHintHere }) {
    if (hasHintHere) {
      return null;
    }
    if (!hasHint(board)) {
      return isFullyKnown(board) ? "no_hint" : "card_on_its_way";
    }
    if (this.left === 0) {
      return "no_hints_left";
    }
    return this.#session.socket.status === "open" ? null : "hint_offline";
  }

  get left() {
    const limit = this.#session.room.options.hints;
    return limit === null ? null : limit - (this.#session.own?.hints ?? 0);
  }

  /**
   * @param {Hint | null} hint
   * @param {Board} board
   */
  show(hint, board) {
    if (hint === null) {
      toast(t("impasse.no_useful_move"));
      return;
    }
    this.mark(hint);
    if (hint === "deal") {
      toast(t("hint.deal"));
    } else {
      this.#table.voice.tellHint(hint);
      toast(reasonFor(board, hint));
    }
  }

  /** @param {Hint} hint */
  mark(hint) {
    if (hint === "deal") {
      this.#table.stock.classList.add("hinted");
    } else {
      this.#table.slots.markCards("hinted", hint[0], hint[2]);
      this.#table.slots.markColumns("hinted", [hint[1]]);
    }
  }

  clear() {
    this.#table.stock.classList.remove("hinted");
    this.#table.slots.markCards("hinted");
    this.#table.slots.markColumns("hinted", []);
  }
}
