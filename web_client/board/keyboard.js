/** The whole game without a pointer: by digits, or by pressing the columns as buttons. */

import { bestMove } from "../game/advice.js";
import { movesFor, pileLength } from "../game/piles.js";
import { COLUMNS, fits, runLength } from "../game/rules.js";
import { prefer, preferences } from "../preferences.js";
import { t } from "../text/text.js";
import { showKeys } from "../ui/settings.js";
import { toast } from "../ui/toast.js";

/** @import {BoardView} from "./board-view.js" */
/** @import {Table} from "./pointer.js" */
/** @import {Slots} from "./slots.js" */
/** @import {Voice} from "./voice.js" */

/**
 * The key's Latin letter. In a layout such as Russian, the letter at that place on a US keyboard.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code, shiftKey }) {
  if (key === "?" || (code === "Slash" && shiftKey)) {
    return "?";
  }
  if (/^[a-z\d]$/i.test(key)) {
    return key.toLowerCase();
  }
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? key;
}

function toggleSound() {
  prefer({ sound: !preferences.sound });
  toast(t(preferences.sound ? "settings.sound.on" : "settings.sound.off"));
}

export class KeyboardPlay {
  /** @type {{column: number, count: number, faces: string} | null} */
  #picked = null;
  #view;
  #slots;
  #table;

  /**
   * @param {BoardView} view
   * @param {Slots} slots
   * @param {Table & {voice: Voice}} table
   * @param {AbortSignal} until
   */
  constructor(view, slots, table, until) {
    this.#view = view;
    this.#slots = slots;
    this.#table = table;
    addEventListener("keydown", (event) => this.#press(event), { signal: until });
    for (const [column, slot] of slots.elements.entries()) {
      // Only clicks from a key or a screen reader have `detail` 0. Others are the pointer's.
      slot.addEventListener("click", (event) => event.detail === 0 && this.#choose(column));
    }
    view.drawn.listen(() => this.#followBoard());
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const name = nameOf(event);
    const isForTheBrowser = event.altKey || ((event.ctrlKey || event.metaKey) && name !== "z");
    const command = this.#commandFor(name);
    if (!command || isForTheBrowser || document.querySelector("dialog[open]")) {
      return;
    }
    event.preventDefault();
    // A key that is held down may go on undoing, but must not deal the whole stock.
    if (!event.repeat || name === "u" || name === "z") {
      command();
    }
  }

  /**
   * @param {string} name
   * @returns {(() => void) | undefined}
   */
  #commandFor(name) {
    if (/^\d$/.test(name)) {
      return () => this.#choose((Number(name) + COLUMNS - 1) % COLUMNS);
    }
    return {
      d: () => this.#table.act("deal"),
      u: () => this.#table.act("undo"),
      z: () => this.#table.act("undo"),
      y: () => this.#table.act("redo"),
      f: () => this.#table.act("finish"),
      h: () => this.#table.act("hint"),
      m: toggleSound,
      "?": showKeys,
      Escape: () => this.#cancel(),
      ArrowUp: () => this.#adjustCount(1),
      ArrowDown: () => this.#adjustCount(-1),
      ArrowLeft: () => this.#moveFocus(-1),
      ArrowRight: () => this.#moveFocus(1),
    }[name];
  }

  /** @param {number} column */
  #choose(column) {
    const picked = this.#picked;
    const { board } = this.#view;
    const cards = board.columns[column].up;
    if (!picked) {
      if (cards.at(-1)) {
        this.#pick(column, runLength(cards));
      } else {
        this.#table.refuse(cards.length ? "card_on_its_way" : "too_few_cards");
      }
      return;
    }
    this.#release();
    if (column !== picked.column) {
      this.#table.act([picked.column, column, this.#countFor(picked, column)]);
      return;
    }
    const move = bestMove(board, column, picked.count);
    if (move) {
      this.#table.act(move);
    } else {
      this.#table.refuse("no_place");
    }
  }

  /**
   * How many cards to move: as many as fit the target's last card, or else as many as were picked.
   * @param {{column: number, count: number}} picked
   * @param {number} target
   */
  #countFor({ column, count }, target) {
    const { columns } = this.#view.board;
    const pile = columns[column].up.slice(-pileLength(columns[column].up));
    const fitting = pile.findIndex((card) => fits(card, columns[target].up.at(-1)));
    return fitting < 0 ? count : pile.length - fitting;
  }

  /**
   * @param {number} column
   * @param {number} count
   */
  #pick(column, count) {
    const { board } = this.#view;
    const picked = { column, count, faces: board.columns[column].up.join() };
    const targets = [...board.columns.keys()].filter((target) =>
      Array.isArray(movesFor(board, [column, target, this.#countFor(picked, target)])),
    );
    this.#picked = picked;
    this.#slots.markCards("picked", column, count);
    this.#slots.markColumns("target", targets);
    this.#table.voice.tellPicked(column, count, targets);
  }

  /** @param {number} change */
  #adjustCount(change) {
    if (this.#picked) {
      const { column, count } = this.#picked;
      const most = pileLength(this.#view.board.columns[column].up);
      this.#pick(column, Math.min(most, Math.max(1, count + change)));
    }
  }

  /** @param {number} step */
  #moveFocus(step) {
    const slots = this.#slots.elements;
    const current = slots.findIndex((slot) => slot.matches(":focus"));
    slots[current < 0 ? 0 : (current + step + COLUMNS) % COLUMNS].focus({ preventScroll: true });
  }

  #cancel() {
    if (this.#picked) {
      this.#release();
      this.#table.voice.say(t("say.put_back"));
    }
  }

  #followBoard() {
    const picked = this.#picked;
    if (picked && picked.faces !== this.#view.board.columns[picked.column].up.join()) {
      this.#release();
    }
  }

  #release() {
    this.#picked = null;
    this.#slots.markCards("picked");
    this.#slots.markColumns("target", []);
  }
}
