/** What a racer needs seldom: to restart, to give up, the rules and the keys. */

import { button, el, icon } from "../../dom.js";
import { t } from "../../text/text.js";
import { confirmFirst, openDialog } from "../../ui/dialog.js";
import { showKeys } from "../../ui/settings.js";
import { offersPass, openPass } from "../hosting/pass.js";
import { openSeats } from "../hosting/seats.js";

/** @import {Session} from "../../net/session.js" */
/** @typedef {{action: string, label: string, choose: () => unknown}} Choice */

/** @param {Session} session */
function givingUpText({ room, standings }) {
  if (room.date) {
    return "give_up.daily";
  }
  if (room.rated) {
    return "give_up.rated";
  }
  return standings.length > 1 ? "give_up.text" : "give_up.alone";
}

export class Menu {
  #session;
  #until;
  #table;
  #extra;

  /**
   * @param {Session} session
   * @param {{goBack: (steps: number) => void, showPlan: () => void}} table
   * @param {{wayOut?: Choice, extra?: Choice}} choices
   * @param {AbortSignal} until
   */
  constructor(session, table, { wayOut, extra }, until) {
    this.#session = session;
    this.#table = table;
    this.#until = until;
    this.#extra = extra;
    this.wayOut = wayOut ?? {
      action: "give-up",
      label: t("give_up"),
      choose: () => this.#giveUp(),
    };
    /** @param {string} title */
    const named = (title) => ({ class: "quiet", title, "aria-label": title });
    this.flag = button("resign", icon("flag"), () => this.#giveUp(), named(t("give_up")));
    this.flag.hidden = wayOut !== undefined;
    this.opener = button("menu", icon("menu"), () => this.#open(), named(t("menu")));
    session.watch(() => {
      this.flag.disabled = !session.play;
      this.opener.disabled = !session.play;
    }, until);
  }

  #giveUp() {
    const question = {
      title: t("give_up.title"),
      text: t(givingUpText(this.#session)),
      action: "resign",
      label: t("give_up"),
    };
    const dialog = confirmFirst(question, () => this.#session.resign(), this.#until);
    // Only one control may have data-action="resign", so the dialog's has it while it is open.
    const marks = this.flag.dataset;
    delete marks.action;
    dialog.addEventListener("close", () => Object.assign(marks, { action: "resign" }));
  }

  #restart() {
    const { play } = this.#session;
    const count = Math.max(1, play?.steps.length ?? 0);
    const goBack = () => this.#table.goBack(count);
    if (play?.refusal(...Array(count).fill("undo"))) {
      goBack(); // which only says why not
      return;
    }
    const question = {
      title: t("restart.title"),
      text: t("restart.text", { undos: t("impasse.undos", { count }) }),
      action: "confirm-restart",
      label: t("impasse.restart"),
    };
    confirmFirst(question, goBack, this.#until);
  }

  #open() {
    /** @param {() => void} close */
    const entries = (close) => {
      /** @param {() => void} next */
      const leaveFor = (next) => () => {
        close();
        next();
      };
      const restart = leaveFor(() => this.#restart());
      /** @param {Choice} choice */
      const entry = ({ action, label, choose }) => button(action, label, leaveFor(choose));
      const { isHost, room } = this.#session;
      const players = leaveFor(() => openSeats(this.#session, this.#until));
      const pass = leaveFor(() => openPass(this.#session, this.#until));
      const plan = leaveFor(() => this.#table.showPlan());
      return [
        room.traits.shows_plans && button("menu-plan", t("plan.ask"), plan),
        isHost &&
          room.seats.length + room.leavers.length > 1 &&
          button("players", t("players"), players),
        offersPass(this.#session) && button("pass", t("pass.title"), pass),
        this.#extra && entry(this.#extra),
        button("restart-deal", t("impasse.restart"), restart),
        entry(this.wayOut),
        el("a", { class: "button", href: "rules", target: "_blank" }, t("how.title")),
        button("keys", t("keys.title"), leaveFor(showKeys), { class: "needs-keyboard" }),
        button("close", t("menu.back"), close, { class: "primary", autofocus: true }),
      ];
    };
    openDialog(t("menu"), entries, this.#until);
  }
}
