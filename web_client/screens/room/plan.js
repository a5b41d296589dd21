/** "Show me a plan": leads a practising player through the expert's moves, one at a time. */

import { moveText } from "../../board/move-text.js";
import { button, el, icon, redraw } from "../../dom.js";
import { cameTrue } from "../../game/position.js";
import { moved } from "../../game/rules.js";
import { api, RefusedError } from "../../net/api.js";
import { t } from "../../text/text.js";
import { dismissToast, reportRefusal, toast } from "../../ui/toast.js";

/** @import {Hint} from "../../net/messages.js" */
/** @import {Session} from "../../net/session.js" */
/** @import {ShownPlan} from "../../net/messages.js" */
/** @import {Board} from "../../game/rules.js" */
/** @import {Play} from "../../game/play.js" */
/** @import {Command} from "../../board/pointer.js" */
/** @import {Hints} from "./hints.js" */

export class PlanGuide {
  element = el("div", { class: "prompt plan", role: "status" });
  /** @type {"closed" | "offered" | "thinking" | "shown"} */
  #state = "closed";
  /** @type {{board: Board, move: Hint}[]} */
  #steps = [];
  #isStuck = false;
  #session;
  #table;

  /**
   * @param {Session} session
   * @param {{hints: Hints, act: (command: Command) => void, refuse: (reason: string) => void}} table
   */
  constructor(session, table) {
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

  /**
   * A plan counts as a hint, and the server says whether one has been taken here.
   * @param {Play} play
   */
  async #askFor(play) {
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

  /**
   * @param {ShownPlan} plan
   * @param {Play} play
   */
  #adopt({ seq, moves, is_stuck }, play) {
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

  /** @param {"closed" | "offered" | "thinking"} state */
  #become(state) {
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

  /**
   * @param {string} text
   * @param {HTMLElement | null} control
   */
  #draw(text, control) {
    const close = button("close-plan", icon("cross"), () => this.#become("closed"), {
      class: "quiet",
      "aria-label": t("close"),
    });
    redraw(this.element, text, () => [el("p", {}, text), control, close]);
  }
}
