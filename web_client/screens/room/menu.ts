/** What a racer needs seldom: to restart, to give up, the rules and the keys. */

import { button, el, icon } from "../../dom.ts";
import type { Session } from "../../net/session.ts";
import { t } from "../../text/text.ts";
import { confirmFirst, openDialog } from "../../ui/dialog.ts";
import { showKeys } from "../../ui/settings.ts";
import { offersPass, openPass } from "../hosting/pass.ts";
import { openSeats } from "../hosting/seats.ts";

export type Choice = { action: string; label: string; choose: () => unknown };

function givingUpText({ room, standings }: Session) {
  if (room.date) {
    return "give_up.daily";
  }
  if (room.rated) {
    return "give_up.rated";
  }
  return standings.length > 1 ? "give_up.text" : "give_up.alone";
}

export class Menu {
  readonly wayOut;
  readonly flag;
  readonly opener;
  #session;
  #until;
  #table;
  #extra;

  constructor(
    session: Session,
    table: { goBack: (steps: number) => void; showPlan: () => void },
    { wayOut, extra }: { wayOut?: Choice; extra?: Choice },
    until: AbortSignal,
  ) {
    this.#session = session;
    this.#table = table;
    this.#until = until;
    this.#extra = extra;
    this.wayOut = wayOut ?? {
      action: "give-up",
      label: t("give_up"),
      choose: () => this.#giveUp(),
    };
    const named = (title: string) => ({ class: "quiet", title, "aria-label": title });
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
    const entries = (close: () => void) => {
      const leaveFor = (next: () => void) => () => {
        close();
        next();
      };
      const restart = leaveFor(() => this.#restart());
      const entry = ({ action, label, choose }: Choice) => button(action, label, leaveFor(choose));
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
