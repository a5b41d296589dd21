/** Teaches Spider by doing. It is played in the page alone, and makes no player. */

import { BoardView } from "../../board/board-view.ts";
import { Card } from "../../board/card.ts";
import { KeyboardPlay } from "../../board/keyboard.ts";
import { Picker } from "../../board/picker.ts";
import { type Command, PointerPlay } from "../../board/pointer.ts";
import { Slots } from "../../board/slots.ts";
import { Voice } from "../../board/voice.ts";
import { button, el, fill, setText } from "../../dom.ts";
import { dealRefusal, moveRefusal } from "../../game/rules.ts";
import { celebrate } from "../../race-view/celebration.ts";
import { playSound } from "../../race-view/sound.ts";
import { refusalText, t } from "../../text/text.ts";
import { countFromAddress, keepInAddress } from "../../ui/address.ts";
import { header, show } from "../../ui/page.ts";
import { attempt, dismissToast, toast } from "../../ui/toast.ts";
import { botRace, goTo } from "../go-to.ts";
import { LESSONS, lessonBoards } from "./lessons.ts";

class GuidedGame {
  readonly view;
  readonly slots;
  readonly voice;
  readonly picker;
  title = el("h1");
  text = el("p");
  runs = el("div", { class: "runs", "aria-hidden": "true" });
  stock = button("deal", [], () => this.act("deal"), { class: "stock", "aria-label": t("deal") });
  count = el("span");
  ways = el("div", { class: "prompt" });
  #boards = lessonBoards();
  #step = 0;

  constructor(step: number) {
    const forever = new AbortController().signal;
    const { stock, runs } = this;
    this.view = new BoardView({ own: true, large: true, stock, runs }, forever);
    this.slots = new Slots(this.view);
    this.voice = new Voice(this.view, this.slots);
    this.picker = new Picker(this.view, this.slots, this);
    new PointerPlay(this.view, this.slots, this);
    new KeyboardPlay(this.picker, this.slots, this, forever);
    this.#show(step);
  }

  act(command: Command) {
    const wanted = LESSONS.at(this.#step)?.action;
    if (String(command) !== String(wanted)) {
      const { board } = this.view;
      const broken =
        command === "deal"
          ? wanted && dealRefusal(board)
          : typeof command !== "string" && moveRefusal(board, command);
      this.refuse(broken || (wanted ? "not_this_lesson" : "lessons_over"));
      return;
    }
    dismissToast();
    this.#show(this.#step + 1);
    if (this.#step === LESSONS.length) {
      celebrate();
    } else {
      playSound(command === "deal" ? "deal" : "move");
    }
  }

  refuse(reason: string) {
    // A tap on a part of the marked run finds it no place.
    const pointer = this.#step < LESSONS.length ? "take_the_marked" : "lessons_over";
    toast(refusalText({ reason: reason === "no_place" ? pointer : reason }));
    playSound("no");
  }

  #show(step: number) {
    const board = this.#boards[step];
    const { name = "done", action = null } = LESSONS.at(step) ?? {};
    const move = action === "deal" ? null : action;
    this.#step = step;
    keepInAddress({ step: step || null });
    this.view.show(board);
    this.slots.markCards("hinted", move?.[0], move?.[2]);
    this.slots.markColumns("hinted", move ? [move[1]] : []);
    this.stock.classList.toggle("hinted", action === "deal");
    const vacant = () => el("span", { class: "card vacant" });
    fill(this.stock, board.stock > 0 ? new Card(null).element : vacant());
    fill(this.runs, board.cleared > 0 ? new Card("KS").element : vacant());
    setText(this.title, t(`learn.${name}`));
    setText(this.text, t(`learn.${name}.text`));
    setText(this.count, action ? t("learn.step", { step: step + 1, steps: LESSONS.length }) : "");
    fill(this.ways, !action && waysOn());
    if (move) {
      this.voice.tellHint(move);
    }
  }
}

function waysOn() {
  const raceBot = attempt(() => botRace(1));
  return el(
    "div",
    { class: "row centre" },
    button("practise", t("home.practise"), goTo("practice", { suits: 1 }), { class: "primary" }),
    button("bot", t("learn.bot"), raceBot),
    el("a", { class: "button", href: "." }, t("home")),
  );
}

export function open() {
  const game = new GuidedGame(Math.min(countFromAddress("step") ?? 0, LESSONS.length));
  const skip = el(
    "a",
    { class: "button quiet", href: ".", "data-action": "skip" },
    t("learn.skip"),
  );
  const screen = el(
    "div",
    { class: "table learning" },
    header(null, skip),
    el("aside", { class: "side story", "aria-live": "polite" }, game.title, game.text),
    el("main", { class: "felt" }, game.view.element, game.ways, game.voice.element),
    el("div", { class: "tray" }, game.runs, game.count, game.stock),
  );
  show(t("learn.title"), screen);
}
