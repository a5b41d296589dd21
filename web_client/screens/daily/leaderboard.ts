/** One daily's leaderboard, a page at a time, with one's own row always in it. */

import { button, el, redraw } from "../../dom.ts";
import { api } from "../../net/api.ts";
import type { DailyPage } from "../../net/messages.ts";
import { resultsTable } from "../../race-view/results-table.ts";
import { dayText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { keepInAddress } from "../../ui/address.ts";
import { csvLink } from "../../ui/csv-link.ts";
import { checkbox, select } from "../../ui/fields.ts";
import { pager } from "../../ui/pager.ts";
import { reportRefusal } from "../../ui/toast.ts";
import { goTo } from "../go-to.ts";
import { holdNotes } from "../holds.ts";
import { suitPicker } from "../suit-picker.ts";

export class Leaderboard {
  element = el("section", { class: "panel leaderboard" });
  /** An empty date means today, so that the leaderboard moves on at midnight. */
  choice = { suits: 1, date: "", by: "time", among: "regulars", clean: false, page: 1 };

  /** If the new choice can't be loaded, goes back to the day and page that were shown. */
  async choose(changes: Partial<Leaderboard["choice"]>) {
    const before = this.choice;
    this.choice = { ...before, page: 1, ...changes };
    try {
      await this.refresh();
    } catch (error) {
      this.choice = { ...this.choice, date: before.date, page: before.page };
      reportRefusal(error);
    }
    const { suits, date, by, among, clean, page } = this.choice;
    keepInAddress({
      suits,
      date,
      by: by === "time" ? null : by,
      among: among === "regulars" ? null : among,
      clean: clean ? 1 : null,
      page: page > 1 ? page : null,
    });
  }

  async refresh() {
    const { choice } = this;
    const { date, by, among, clean, page } = choice;
    const query = new URLSearchParams({ date, by, among, clean: `${clean}`, page: `${page}` });
    const answer = await api(`daily/${choice.suits}?${query}`);
    if (choice !== this.choice) {
      return;
    }
    const lastPage = Math.max(1, answer.pages);
    if (choice.page > lastPage) {
      await this.choose({ page: lastPage });
    } else {
      redraw(this.element, [choice, answer], () => this.#parts(answer, query));
    }
  }

  #amongLine() {
    const isNarrowed = this.choice.among === "regulars";
    const turn = () => this.choose({ among: isNarrowed ? "everybody" : "regulars" });
    const label = t(isNarrowed ? "daily.show_everybody" : "daily.show_regulars");
    return el(
      "p",
      { class: "row spread aside" },
      t(isNarrowed ? "daily.regulars" : "daily.everybody"),
      button("among", label, turn, { class: "link" }),
    );
  }

  #parts(
    { date, sealed, has_deal, has_regulars, leaderboard, pages, you }: DailyPage,
    query: URLSearchParams,
  ) {
    const { suits, by } = this.choice;
    const isListed = leaderboard.some((standing) => standing.player === you?.player);
    const rows = you && !isListed ? [...leaderboard, you] : leaderboard;
    // While the day's deal is still secret, its races have no replay to link to.
    const shown = sealed ? rows.map((row) => ({ ...row, race: "" })) : rows;
    const orders: [string, string][] = [
      ["time", t("daily.by.time")],
      ["score", t("daily.by.score")],
    ];
    const order = select("order", orders, by, (choice) => this.choose({ by: choice }));
    order.ariaLabel = t("daily.leaderboard");
    const practise = goTo(`daily/${suits}/practice`, { date });
    return [
      el(
        "div",
        { class: "row spread" },
        el("h2", {}, `${t("daily.leaderboard")}: ${dayText(date)}`),
        order,
      ),
      suitPicker(suits, (choice) => this.choose({ suits: choice })),
      !sealed && has_deal && button("practise", t("daily.practise"), practise),
      !sealed && !has_deal && el("p", { class: "aside" }, t("daily.no_deal")),
      checkbox("clean", t("daily.clean"), this.choice.clean, (clean) => this.choose({ clean })),
      has_regulars && this.#amongLine(),
      you?.why_not && holdNotes(you.race),
      rows.length > 0
        ? resultsTable(shown, you?.player)
        : el("p", {}, t(this.choice.clean ? "daily.no_clean" : "daily.empty")),
      pages > 1 && pager(this.choice.page, pages, (page) => this.choose({ page })),
      rows.length > 0 && csvLink(`daily/${suits}/leaderboard.csv?${query}`, t("review.csv")),
    ];
  }
}
