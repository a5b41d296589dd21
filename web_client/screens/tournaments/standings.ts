/** The whole table in the hall, a page at a time. */

import { button, el, icon, redraw, setText } from "../../dom.ts";
import { api } from "../../net/api.ts";
import type { TableRow } from "../../net/messages.ts";
import type { TournamentFeed } from "../../net/tournament-feed.ts";
import { nameText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { countFromAddress, fromAddress, keepInAddress } from "../../ui/address.ts";
import { confirmFirst } from "../../ui/dialog.ts";
import { pager } from "../../ui/pager.ts";
import { repeat } from "../../ui/repeat.ts";
import { attempt, reportRefusal } from "../../ui/toast.ts";
import { liveRows, Rows, withOwn } from "./rows.ts";

/** The socket brings only the first page. */
const LATER_PAGE_EVERY_MS = 3000;

export class Standings {
  #rows = new Rows();
  #title = el("h2");
  #note = el("p", { class: "aside" });
  #pager = el("div");
  #switch = button("switch-table", [], () => this.#switchTables(), { class: "link" });
  element = el(
    "section",
    { class: "panel standings" },
    el("div", { class: "row spread" }, this.#title, this.#switch),
    this.#note,
    this.#rows.element,
    this.#pager,
  );

  #page = Math.max(1, countFromAddress("page") ?? 1);
  #laterPage: TableRow[] = [];
  /** In a round: the table from before it, in place of the one that it would give. */
  #showsSettled = fromAddress("table") === "settled";
  #feed;
  #until;

  constructor(feed: TournamentFeed, until: AbortSignal) {
    this.#feed = feed;
    this.#until = until;
    const refresh = () => this.#load(this.#page).catch((error) => reportRefusal(error, () => {}));
    repeat(() => document.hidden || refresh(), LATER_PAGE_EVERY_MS, until);
    refresh();
    feed.watch(() => this.#draw(), until);
  }

  #switchTables() {
    this.#showsSettled = !this.#showsSettled;
    keepInAddress({ table: this.#showsSettled ? "settled" : null });
    this.#draw();
  }

  async #load(wanted: number) {
    const { id, pages } = this.#feed.view;
    const page = Math.min(wanted, pages);
    const before = this.#page;
    const rows = page > 1 ? (await api(`tournaments/${id}?page=${page}`)).table : [];
    if (this.#page === before && !this.#until.aborted) {
      this.#page = page;
      this.#laterPage = rows;
      keepInAddress({ page: page > 1 ? page : null });
      this.#draw();
    }
  }

  #draw() {
    const { view, hasPoints } = this.#feed;
    const { you, entrants, pages, projected, access } = view;
    this.element.hidden = view.phase === "cancelled";
    const isProjected = projected !== null && !this.#showsSettled;
    const settled = { rows: this.#page > 1 ? this.#laterPage : view.table, own: you };
    const { rows, own } = isProjected ? liveRows(view) : settled;
    const isScored = hasPoints || isProjected;
    this.#rows.show(withOwn(rows, own, rows.length + 1), {
      own: you?.player,
      isScored,
      isDetailed: true,
      control: access.is_host ? (row) => this.#hostsButton(row) : null,
      controlFacts: [view.phase, you !== null],
    });
    setText(this.#title, t("entrants", { count: entrants }));
    const note = isProjected ? t("tournament.projected") : "";
    setText(this.#note, entrants === 0 ? t("tournament.nobody") : note);
    this.#note.hidden = this.#note.textContent === "";
    this.#switch.hidden = projected === null;
    setText(this.#switch, t(isProjected ? "tournament.see_settled" : "tournament.see_projected"));
    this.#pager.hidden = isProjected || pages === 1;
    const turnTo = (page: number) => this.#load(page).catch(reportRefusal);
    redraw(this.#pager, [this.#page, pages], () => [pager(this.#page, pages, turnTo)]);
  }

  /** A removal changes places, so after the end, or for a host who plays, there is only hiding. */
  #hostsButton(row: TableRow) {
    const { view, isOver } = this.#feed;
    if (!isOver && !(view.you && view.phase !== "scheduled")) {
      return this.#removeButton(row);
    }
    const hidden = !row.name_hidden;
    const toggle = attempt(() => this.#feed.post("hide-name", { player: row.player, hidden }));
    const label = t(hidden ? "name.hide" : "name.show");
    const attributes = {
      class: "quiet",
      title: label,
      "aria-label": `${nameText(row)}: ${label}`,
      "aria-pressed": String(row.name_hidden),
      disabled: row.player === view.host.id,
    };
    return button("hide-name", icon("eye"), toggle, attributes);
  }

  #removeButton(row: TableRow) {
    const question = {
      title: t("kick.title", { name: nameText(row) }),
      text: t("tournament.remove.text"),
      action: "confirm",
      label: t("kick"),
    };
    const remove = attempt(() => this.#feed.post("remove", { player: row.player }));
    const ask = () => confirmFirst(question, remove, this.#until);
    const isHost = row.player === this.#feed.view.host.id;
    const attributes = { class: "quiet", "aria-label": question.title, disabled: isHost };
    return button("remove", icon("cross"), ask, attributes);
  }
}
