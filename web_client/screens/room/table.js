/** The screen of a player who is racing. */

import { BoardView } from "../../board/board-view.js";
import { gapCount } from "../../board/gap-count.js";
import { KeyboardPlay } from "../../board/keyboard.js";
import { Picker } from "../../board/picker.js";
import { playOut } from "../../board/play-out.js";
import { PointerPlay } from "../../board/pointer.js";
import { Slots } from "../../board/slots.js";
import { ThumbRow } from "../../board/thumb-row.js";
import { Voice } from "../../board/voice.js";
import { el, redraw, setText } from "../../dom.js";
import { finishingMoves } from "../../game/finish.js";
import { History } from "../../game/history.js";
import { movesFor } from "../../game/piles.js";
import { OPENING, RUNS_TO_WIN } from "../../game/rules.js";
import { preferences } from "../../preferences.js";
import { playSound } from "../../race-view/sound.js";
import { refusalText, t } from "../../text/text.js";
import { header, show } from "../../ui/page.js";
import { dismissToast, toast } from "../../ui/toast.js";
import { stayAwake } from "../../ui/wake-lock.js";
import { callOffButton, countdown } from "./clock.js";
import { Hints } from "./hints.js";
import { showImpasse } from "./impasse.js";
import { trophy } from "./last-table.js";
import { Menu } from "./menu.js";
import { paceBadge } from "./personal-best.js";
import { PlanGuide } from "./plan.js";
import { raceBar, raceSide } from "./race-frame.js";
import { Tray } from "./tray.js";

/** @import {Command} from "../../board/pointer.js" */
/** @import {Play} from "../../game/play.js" */
/** @import {Action, Board} from "../../game/rules.js" */
/** @import {Session} from "../../net/session.js" */
/** @import {Choice} from "./menu.js" */

/**
 * What a tournament changes around the cards.
 * @typedef {object} Setting
 * @property {HTMLElement} [clock] In place of the race's.
 * @property {HTMLElement} [side] In place of the lanes.
 * @property {Choice} [wayOut] In place of giving up.
 * @property {Choice} [extra] In the menu.
 */

class Table {
  impasse = el("div", { class: "prompt impasse", role: "status" });
  unsaved = el("p", { class: "unsaved" });
  prize = el("div", { class: "prize" });
  tray = new Tray((command) => this.act(command));
  /** @type {Promise<void> | null} Set while an auto-finish is being shown. */
  playingOut = null;
  /** @type {Play | null} */
  #play = null;
  /** @type {History | null} */
  #history = null;
  #session;
  #until;

  /**
   * @param {Session} session
   * @param {Setting} setting
   * @param {AbortSignal} until
   */
  constructor(session, setting, until) {
    this.#session = session;
    this.#until = until;
    this.view = new BoardView(
      { own: true, large: true, stock: this.tray.stock, runs: this.tray.runs },
      until,
    );
    this.menu = new Menu(session, this, setting, until);
    this.slots = new Slots(this.view);
    this.voice = new Voice(this.view, this.slots);
    this.hints = new Hints(session, {
      slots: this.slots,
      voice: this.voice,
      stock: this.tray.stock,
    });
    this.plan = new PlanGuide(session, this);
    this.picker = new Picker(this.view, this.slots, this);
    this.picker.changed.listen(({ column }) => column === null || this.#clearMarks());
    this.thumbRow = new ThumbRow(this.view, this.picker);
    new PointerPlay(this.view, this.slots, this);
    new KeyboardPlay(this.picker, this.slots, this, until);
    this.view.show(session.play?.board ?? OPENING);
    session.watch(() => this.#followSession(), until);
  }

  /** @param {Command} command */
  act(command) {
    if (command === "hint") {
      this.#attempt(null, (play) => this.hints.refusal(play) ?? play.act("hint"));
    } else if (command === "undo") {
      this.#attempt("undo", (_, history) => history.undo());
    } else if (command === "redo") {
      this.#attempt("move", (_, history) => history.redo());
    } else if (command === "finish") {
      this.#attempt("move", (play, history) => this.#finish(play, history));
    } else if (command === "deal") {
      this.#attempt("deal", (_, history) => history.make(["deal"]));
    } else {
      this.#attempt("move", ({ board }, history) => {
        const moves = movesFor(board, command);
        return typeof moves === "string" ? moves : history.make(moves);
      });
    }
  }

  showPlan() {
    this.plan.show();
  }

  /** @param {number} steps */
  goBack(steps) {
    this.#attempt("undo", (_, history) => history.goBack(steps));
  }

  /**
   * @param {"move" | "deal" | "undo" | null} sound
   * @param {(play: Play, history: History) => string | null} act Gives the refusal, if any.
   */
  #attempt(sound, act) {
    const play = this.#play;
    if (!play || !this.#history || this.playingOut || this.#session.resigns) {
      return;
    }
    this.#clearMarks();
    const { cleared } = play.board;
    const reason = act(play, this.#history);
    if (reason) {
      this.refuse(reason);
    } else if (sound) {
      playSound(play.board.cleared > cleared ? "run" : sound);
    }
  }

  /**
   * Sends all the moves at once, so that the clock doesn't wait for the cards to fly.
   * @param {Play} play
   * @param {History} history
   */
  #finish(play, history) {
    const moves = finishingMoves(play.board);
    if (!moves) {
      return "cannot_finish";
    }
    this.playingOut = playOut(play.board, moves, (board) => this.#show(play, board)).then(() => {
      this.playingOut = null;
      this.#draw(play);
    });
    return history.make(moves);
  }

  /**
   * Only a step forward finishes unasked. After an undo or a reject, that would go round for ever.
   * @param {Play} play
   * @param {Action} action
   */
  #finishIfWanted(play, action) {
    if (preferences.autoFinish && action !== "undo" && finishingMoves(play.board)) {
      this.act("finish");
    }
  }

  /** @param {string} reason */
  refuse(reason) {
    toast(refusalText({ reason }));
    playSound("no");
    if (reason === "empty_column") {
      const gaps = this.view.board.columns.flatMap(({ up }, index) => (up.length ? [] : [index]));
      this.slots.markColumns("needs-card", gaps);
    }
  }

  #followSession() {
    const { play } = this.#session;
    if (play && play !== this.#play) {
      this.#play = play;
      this.#history = new History(play);
      play.changed.listen(() => this.#draw(play), this.#until);
      play.hinted.listen((hint) => this.hints.show(hint, play.board), this.#until);
      play.hinted.listen(() => this.plan.offer(), this.#until);
      play.confirmed.listen((change) => this.voice.tellChange(change), this.#until);
      play.confirmed.listen(({ action }) => this.#finishIfWanted(play, action), this.#until);
      this.#draw(play);
      this.voice.tellOpening();
    }
    this.#showTray(play);
  }

  /** @param {Play | null} play */
  #showTray(play) {
    const count = play?.pending.length ?? 0;
    const waiting = count > 0 ? t("unsaved.moves", { count }) : "";
    setText(this.unsaved, this.#session.resigns ? t("unsaved.resignation") : waiting);
    this.tray.show(play, this.view.board, {
      hintsLeft: this.hints.left,
      canRedo: this.#history?.canRedo ?? false,
      canFinish: !this.playingOut && !!play && finishingMoves(play.board) !== null,
    });
  }

  /**
   * @param {Play} play
   * @param {Board} board
   */
  #show(play, board) {
    this.view.show(board);
    this.#showTray(play);
    const runs = board.cleared === RUNS_TO_WIN ? play.runs : "";
    redraw(this.prize, runs, () => [runs.length === RUNS_TO_WIN && trophy(runs)]);
  }

  /** @param {Play} play */
  #draw(play) {
    if (!this.playingOut) {
      this.#show(play, play.board);
    }
    showImpasse(this.impasse, play, this.#session.room.options.undo, this);
    this.plan.follow();
  }

  #clearMarks() {
    dismissToast();
    this.thumbRow.dismissTip();
    this.hints.clear();
    this.slots.markColumns("needs-card", []);
  }
}

/**
 * @param {Session} session
 * @param {AbortSignal} until
 * @param {Setting} setting
 */
export function openTable(session, until, setting) {
  stayAwake(until);
  const table = new Table(session, setting, until);
  const felt = el(
    "main",
    { class: "felt" },
    el("h1", { class: "unseen" }, t("table.title")),
    table.view.element,
    countdown(session, until),
    callOffButton(session, until),
    table.thumbRow.tip,
    gapCount(table.view, table.picker),
    table.prize,
    table.unsaved,
    table.plan.element,
    table.impasse,
    table.thumbRow.element,
    table.voice.element,
  );
  const controls = [table.menu.flag, table.menu.opener];
  const bar = setting.clock
    ? header(setting.clock, ...controls)
    : raceBar(session, until, ...controls);
  if (!setting.clock) {
    bar.querySelector(".bar-middle")?.append(paceBadge(session, until));
  }
  const parts = [bar, setting.side ?? raceSide(session, until), felt, table.tray.element];
  show(t("table.title"), el("div", { class: "table" }, ...parts));
  return table;
}
