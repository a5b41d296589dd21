/** A month of dailies, in which a past day can be chosen. */

import { button, el, icon, redraw } from "../../dom.ts";
import { dayText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { fromAddress, keepInAddress } from "../../ui/address.ts";

type Days = { today: string; chosen: string; played: string[]; won?: string[] };

const A_MONDAY = "2024-01-01";

export function shifted(day: string, { days = 0, months = 0 }: { days?: number; months?: number }) {
  const date = new Date(day);
  date.setUTCMonth(date.getUTCMonth() + months, date.getUTCDate() + days);
  return date.toISOString().slice(0, 10);
}

/** Its first day, or "" if the address names no month. */
function monthInAddress() {
  const month = fromAddress("month") ?? "";
  return /^2\d{3}-(0[1-9]|1[0-2])$/.test(month) ? `${month}-01` : "";
}

export class Calendar {
  element = el("div", { class: "calendar" });
  #month = monthInAddress();
  #days: Days = { today: "", chosen: "", played: [] };
  #choose;
  #turned;

  constructor(choose: (day: string) => void, turned?: (month: string) => void) {
    this.#choose = choose;
    this.#turned = turned;
  }

  /** Such as "2030-06", or "" before any is shown. */
  get month() {
    return this.#month.slice(0, 7);
  }

  show(days: Days = this.#days) {
    this.#days = days;
    this.#month ||= `${days.chosen.slice(0, 7)}-01`;
    redraw(this.element, [days, this.#month], () => {
      const title = el("b", {}, dayText(this.#month, { month: "long", year: "numeric" }));
      const turns = [this.#turnButton("previous", -1), title, this.#turnButton("next", 1)];
      return [el("div", { class: "row spread wide" }, ...turns), ...this.#cells()];
    });
  }

  #turnButton(name: "previous" | "next", months: number) {
    const month = shifted(this.#month, { months });
    const turn = () => {
      this.#month = month;
      keepInAddress({ month: month.slice(0, 7) });
      this.show();
      this.#turned?.(this.month);
    };
    const attributes = { class: "quiet", "aria-label": t(`daily.month.${name}`) };
    return button(`${name}-month`, icon(name), turn, {
      ...attributes,
      disabled: month > this.#days.today,
    });
  }

  #cells() {
    const weekdays = Array.from({ length: 7 }, (_, days) =>
      el("small", {}, dayText(shifted(A_MONDAY, { days }), { weekday: "short" })),
    );
    const blanks = Array.from({ length: (new Date(this.#month).getUTCDay() + 6) % 7 }, () =>
      el("i"),
    );
    const days = Array.from({ length: 31 }, (_, count) => shifted(this.#month, { days: count }));
    const inMonth = days.filter((day) => day.startsWith(this.#month.slice(0, 7)));
    return [...weekdays, ...blanks, ...inMonth.map((day) => this.#dayButton(day))];
  }

  #dayButton(day: string) {
    const { today, chosen, played, won } = this.#days;
    const wasPlayed = played.includes(day);
    const wasWon = won?.includes(day);
    const note = t(wasWon ? "status.won" : "daily.played");
    return button(day, String(Number(day.slice(8))), () => this.#choose(day), {
      class: ["day", wasPlayed && "played", wasWon && "won"].filter(Boolean).join(" "),
      disabled: day > today,
      "aria-pressed": String(day === chosen),
      "aria-label": dayText(day) + (wasPlayed ? `, ${note}` : ""),
    });
  }
}
