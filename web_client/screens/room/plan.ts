/** "Show me a plan": leads a practising player through the expert's moves, one at a time. */

import { moveText } from "../../board/move-text.ts";
import type { Command } from "../../board/pointer.ts";
import { button, el, icon, redraw } from "../../dom.ts";
import type { Play } from "../../game/play.ts";
import { cameTrue } from "../../game/position.ts";
import { type Board, moved } from "../../game/rules.ts";
import { api, RefusedError } from "../../net/api.ts";
import type { Hint, ShownPlan } from "../../net/messages.ts";
import type { Session } from "../../net/session.ts";
import { t } from "../../text/text.ts";
import { dismissToast, reportRefusal, toast } from "../../ui/toast.ts";
import type { Hints } from "./hints.ts";

export class PlanGuide {
  element = el("div", { class: "prompt plan", role: "status" });
  #state: "closed" | "offered" | "thinking" | "shown" = "closed";
  #steps: { board: Board; move: Hint }[] = [];
  #isStuck = false;
  #session;
  #table;

  constructor(
    session: Session,
    table: { hints: Hints; act: (command: Command) => void; refuse: (reason: string) => void },
  ) {
    this.#session = session;
    this.#table = table;
  }

  offer() {
    if (this.#session.room.traits.shows_plans && this.#state === "closed") {
      this.#become("offered");
    }
  }

  async show() {
    const { play, socket } = this.#session;
    if (!play || socket.status !== "open") {
      this.#table.refuse("hint_offline");
      return;
    }
    this.#become("thinking");
    try {
      const plan = await this.#askFor(play);
      if (this.#state === "thinking") {
        this.#adopt(plan, play);
      }
    } catch (error) {
      this.#become("offered");
      reportRefusal(error);
    }
  }

  /** Call this whenever the board has changed. The player may follow the plan, undo, or leave it. */
  follow() {
    const board = this.#session.play?.board;
    if (this.#state !== "shown" || !board) {
      return;
    }
    const index = this.#steps.findIndex((step) => cameTrue(step.board, board));
    if (index < 0) {
      this.#become("offered");
      return;
    }
    const { move } = this.#steps[index];
    const place = t("plan.step", { step: index + 1, steps: this.#steps.length });
    const note = this.#isStuck ? t("plan.leads_nowhere") : "";
    const playIt = button("plan-step", t("plan.play"), () => this.#table.act(move), {
      class: "primary",
    });
    this.#table.hints.clear();
    this.#table.hints.mark(move);
    this.#draw(`${place} ${moveText(board, move)}. ${note}`, playIt);
  }

  /** A plan counts as a hint, and the server says whether one has been taken here. */
  async #askFor(play: Play) {
    const ask = async () => {
      await play.settled();
      return api(`rooms/${this.#session.room.id}/plan`, {});
    };
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof RefusedError) || error.refusal.reason !== "hint_first") {
        throw error;
      }
      play.payForHint();
      return ask();
    }
  }

  #adopt({ seq, moves, is_stuck }: ShownPlan, play: Play) {
    dismissToast();
    if (seq !== play.nextSeq - 1) {
      this.#become("offered"); // they have played on meanwhile
      return;
    }
    if (moves.length === 0) {
      this.#become("closed");
      toast(t("plan.none"));
      return;
    }
    let { board } = play;
    this.#isStuck = is_stuck;
    this.#steps = [];
    for (const move of moves) {
      this.#steps.push({ board, move });
      board = move === "deal" ? board : moved(board, move);
    }
    this.#state = "shown";
    this.follow();
  }

  #become(state: "closed" | "offered" | "thinking") {
    this.#state = state;
    if (state === "closed") {
      this.#table.hints.clear();
      redraw(this.element, null, () => []);
    } else if (state === "thinking") {
      this.#draw(t("plan.thinking"), null);
    } else {
      const ask = button("plan", t("plan.ask"), () => this.show());
      this.#draw(t("plan.offer"), ask);
    }
  }

  #draw(text: string, control: HTMLElement | null) {
    const close = button("close-plan", icon("cross"), () => this.#become("closed"), {
      class: "quiet",
      "aria-label": t("close"),
    });
    redraw(this.element, text, () => [el("p", {}, text), control, close]);
  }
}
