/** Under the table: the cleared runs, the controls and the stock. */

import { Card } from "../../board/card.ts";
import type { Command } from "../../board/pointer.ts";
import { button, el, icon, redraw, setText } from "../../dom.ts";
import type { Play } from "../../game/play.ts";
import { type Board, RUNS_TO_WIN } from "../../game/rules.ts";
import { t } from "../../text/text.ts";
import { pressByTouch } from "../../ui/presses.ts";

function tool(
  action: string,
  picture: string,
  label: string,
  onclick: () => void,
  ...more: HTMLElement[]
) {
  return button(action, [icon(picture), el("span", {}, label), ...more], onclick, {
    class: "tool",
    title: label,
  });
}

export class Tray {
  readonly stock;
  readonly undo;
  readonly redo;
  readonly hint;
  readonly finish;
  readonly element;
  runs = el("div", { class: "runs", role: "img" });
  #hintsLeft = el("span", { class: "count" });

  constructor(act: (command: Command) => void) {
    this.stock = button("deal", [], () => act("deal"), { class: "stock" });
    this.undo = tool("undo", "undo", t("undo"), () => act("undo"));
    this.redo = tool("redo", "redo", t("redo"), () => act("redo"));
    this.hint = tool("hint", "hint", t("hint"), () => act("hint"), this.#hintsLeft);
    this.finish = tool("finish", "finish", t("auto_finish"), () => act("finish"));
    const tools = el("div", { class: "tools" }, this.hint, this.redo, this.undo);
    this.element = el("div", { class: "tray" }, this.runs, tools, this.stock, this.finish);
    for (const control of this.element.querySelectorAll("button")) {
      pressByTouch(control);
    }
    // A click must not leave the focus here, or a later Enter would deal again.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** @param board As it is shown. */
  show(
    play: Play | null,
    { stock, cleared }: Board,
    {
      hintsLeft,
      canRedo,
      canFinish,
    }: { hintsLeft: number | null; canRedo: boolean; canFinish: boolean },
  ) {
    // It takes the place of the empty stock, so nothing else moves.
    this.finish.hidden = !canFinish;
    this.stock.hidden = canFinish;
    const suits = play?.runs.slice(0, cleared) ?? "";
    for (const control of [this.stock, this.undo, this.redo, this.hint]) {
      control.disabled = !play;
    }
    // Dimmed but not disabled, so that a press can say why nothing happens.
    this.undo.classList.toggle("spent", !!play?.refusal("undo"));
    this.redo.classList.toggle("spent", !canRedo);
    this.hint.classList.toggle("spent", hintsLeft === 0 && !play?.hasHintHere);
    setText(this.#hintsLeft, hintsLeft === null ? "" : String(hintsLeft));
    this.stock.ariaLabel = `${t("deal")}: ${t("lane.stock", { count: stock })}`;
    this.runs.ariaLabel = t("lane.cleared", { count: cleared });
    redraw(this.stock, stock, () => [
      ...Array.from({ length: stock }, () => new Card(null).element),
      stock === 0 && el("span", { class: "card vacant" }),
      stock > 0 && el("span", { class: "count" }, String(stock)),
    ]);
    redraw(this.runs, suits, () => [
      ...[...suits].map((suit) => new Card(`K${suit}`).element),
      suits === "" && el("span", { class: "card vacant" }),
      el("span", { class: "count" }, `${suits.length}/${RUNS_TO_WIN}`),
    ]);
  }
}
