/** The screen of a player who is racing. */

import { BoardView } from "../../board/board-view.ts";
import { gapCount } from "../../board/gap-count.ts";
import { KeyboardPlay } from "../../board/keyboard.ts";
import { Picker } from "../../board/picker.ts";
import { playOut } from "../../board/play-out.ts";
import { type Command, PointerPlay } from "../../board/pointer.ts";
import { Slots } from "../../board/slots.ts";
import { ThumbRow } from "../../board/thumb-row.ts";
import { Voice } from "../../board/voice.ts";
import { el, redraw, setText } from "../../dom.ts";
import { finishingMoves } from "../../game/finish.ts";
import type { History } from "../../game/history.ts";
import { movesFor } from "../../game/piles.ts";
import type { Play } from "../../game/play.ts";
import { type Action, type Board, OPENING, RUNS_TO_WIN } from "../../game/rules.ts";
import type { Session } from "../../net/session.ts";
import { preferences } from "../../preferences.ts";
import { playSound } from "../../race-view/sound.ts";
import { refusalText, t } from "../../text/text.ts";
import { header, show } from "../../ui/page.ts";
import { dismissToast, toast } from "../../ui/toast.ts";
import { stayAwake } from "../../ui/wake-lock.ts";
import { callOffButton, countdown } from "./clock.ts";
import { Hints } from "./hints.ts";
import { showImpasse } from "./impasse.ts";
import { trophy } from "./last-table.ts";
import { type Choice, Menu } from "./menu.ts";
import { paceBadge } from "./personal-best.ts";
import { PlanGuide } from "./plan.ts";
import { raceBar, raceSide } from "./race-frame.ts";
import { Tray } from "./tray.ts";

/** What a tournament changes around the cards. */
type Setting = {
  /** In place of the race's. */
  clock?: HTMLElement;
  /** In place of the lanes. */
  side?: HTMLElement;
  /** In place of giving up. */
  wayOut?: Choice;
  /** In the menu. */
  extra?: Choice;
};

class Table {
  readonly view;
  readonly menu;
  readonly slots;
  readonly voice;
  readonly hints;
  readonly plan;
  readonly picker;
  readonly thumbRow;
  impasse = el("div", { class: "prompt impasse", role: "status" });
  unsaved = el("p", { class: "unsaved" });
  prize = el("div", { class: "prize" });
  tray = new Tray((command) => this.act(command));
  /** Set while an auto-finish is being shown. */
  playingOut: Promise<void> | null = null;
  #play: Play | null = null;
  #history: History | null = null;
  #session;
  #until;

  constructor(session: Session, setting: Setting, until: AbortSignal) {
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

  act(command: Command) {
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

  goBack(steps: number) {
    this.#attempt("undo", (_, history) => history.goBack(steps));
  }

  /** @param act Gives the refusal, if any. */
  #attempt(
    sound: "move" | "deal" | "undo" | null,
    act: (play: Play, history: History) => string | null,
  ) {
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

  /** Sends all the moves at once, so that the clock doesn't wait for the cards to fly. */
  #finish(play: Play, history: History) {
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

  /** Only a step forward finishes unasked. After an undo or a reject, that would go round for ever. */
  #finishIfWanted(play: Play, action: Action) {
    if (preferences.autoFinish && action !== "undo" && finishingMoves(play.board)) {
      this.act("finish");
    }
  }

  refuse(reason: string) {
    toast(refusalText({ reason }));
    playSound("no");
    if (reason === "empty_column") {
      const gaps = this.view.board.columns.flatMap(({ up }, index) => (up.length ? [] : [index]));
      this.slots.markColumns("needs-card", gaps);
    }
  }

  #followSession() {
    const { play, history } = this.#session;
    if (play && play !== this.#play) {
      this.#play = play;
      this.#history = history;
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

  #showTray(play: Play | null) {
    const count = play?.pending.length ?? 0;
    const waiting = count > 0 ? t("unsaved.moves", { count }) : "";
    setText(this.unsaved, this.#session.resigns ? t("unsaved.resignation") : waiting);
    this.tray.show(play, this.view.board, {
      hintsLeft: this.hints.left,
      canRedo: this.#history?.canRedo ?? false,
      canFinish: !this.playingOut && !!play && finishingMoves(play.board) !== null,
    });
  }

  #show(play: Play, board: Board) {
    this.view.show(board);
    this.#showTray(play);
    const runs = board.cleared === RUNS_TO_WIN ? play.runs : "";
    redraw(this.prize, runs, () => [runs.length === RUNS_TO_WIN && trophy(runs)]);
  }

  #draw(play: Play) {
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

export function openTable(session: Session, until: AbortSignal, setting: Setting) {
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
