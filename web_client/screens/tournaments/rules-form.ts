/** The fields in which a host sets a tournament's rules. */

import { el, redraw } from "../../dom.ts";
import type { TournamentRules } from "../../net/messages.ts";
import { durationText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { amounts, checkbox, field, select } from "../../ui/fields.ts";
import { gradePicker } from "../grades.ts";
import { suitPicker } from "../suit-picker.ts";
import { usualLimit } from "./about.ts";

const LONGEST_NAME = 60;
const HOUR_MS = 3_600_000;
const FORMATS = ["rounds", "sprint"] as const;
const UNDO_RULES = ["free", "no_peek", "off"] as const;
const LIMITS_S = [2, 3, 5, 10, 15, 20, 30, 45, 60].map((minutes) => minutes * 60);

/** As a datetime-local field takes it. */
function localText(moment: Date) {
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, "2030-06-21T20:00".length);
}

/** The first full hour that is at least half an hour away. */
function suggestedStart() {
  const moment = new Date(Date.now() + 1.5 * HOUR_MS);
  moment.setMinutes(0, 0, 0);
  return moment;
}

export class RulesForm {
  rules;
  readonly parts;
  #shape = el("div", { class: "stack" });
  #start = el("div", { class: "fields" });
  #finer = el("div", { class: "fields" });
  #onChange;

  constructor(rules: TournamentRules, onChange: (rules: TournamentRules) => void) {
    this.rules = rules;
    this.#onChange = onChange;
    const name = el("input", {
      name: "title",
      value: rules.name,
      maxlength: LONGEST_NAME,
      required: true,
      autocomplete: "off",
      dir: "auto",
    });
    name.addEventListener("input", () => this.#change({ name: name.value }));
    const suits = suitPicker(rules.suits, (count) => this.#change({ suits: count as 1 | 2 | 4 }));
    this.parts = [
      field(t("form.name"), name),
      this.#formatPicker(),
      suits,
      this.#shape,
      this.#start,
      el("details", {}, el("summary", {}, t("form.more")), this.#finer),
      el(
        "div",
        {},
        checkbox("listed", t("option.listed"), rules.listed, (listed) => this.#change({ listed })),
        checkbox("shows-invite", t("form.shows_invite"), rules.shows_invite, (shows_invite) =>
          this.#change({ shows_invite }),
        ),
      ),
    ];
    this.#draw();
  }

  #change(changes: Partial<TournamentRules>) {
    this.rules = { ...this.rules, ...changes };
    this.#onChange(this.rules);
    this.#draw();
  }

  #draw() {
    const { format, suits, starts_at } = this.rules;
    redraw(this.#shape, [format, suits], () => [
      el("div", { class: "fields" }, ...this.#lengthFields()),
    ]);
    redraw(this.#start, starts_at === null, () => this.#startFields());
    redraw(this.#finer, format, () => this.#finerFields());
  }

  #choice(
    name: keyof TournamentRules,
    label: string,
    choices: [unknown, string][],
    current: unknown = this.rules[name],
  ) {
    return field(
      label,
      select(name, choices, current, (value) => this.#change({ [name]: value })),
    );
  }

  #formatPicker() {
    const choices = FORMATS.map((format) => {
      const radio = el("input", {
        type: "radio",
        name: "format",
        checked: format === this.rules.format,
        "data-action": `format-${format}`,
        onchange: () => this.#change({ format }),
      });
      return el(
        "label",
        {},
        radio,
        t(`format.${format}`),
        el("small", {}, t(`format.${format}.text`)),
      );
    });
    return el(
      "div",
      { class: "segments formats", role: "radiogroup", "aria-label": t("form.format") },
      ...choices,
    );
  }

  #lengthFields() {
    const { rules } = this;
    const isSprint = rules.format === "sprint";
    const limit = rules.time_limit_s ?? usualLimit(rules);
    const counts = Array.from({ length: 12 }, (_, index) => index + 1);
    const limitLabel = t(isSprint ? "form.sprint_time" : "form.round_time");
    return [
      !isSprint && this.#choice("rounds", t("form.rounds"), amounts(counts, rules.rounds, String)),
      this.#choice("time_limit_s", limitLabel, amounts(LIMITS_S, limit, durationText), limit),
    ];
  }

  #startFields() {
    const { starts_at } = this.rules;
    const ways: [boolean, string][] = [
      [false, t("form.start.by_host")],
      [true, t("form.start.timed")],
    ];
    const way = select("timed", ways, starts_at !== null, (isTimed) =>
      isTimed
        ? this.#startAt(suggestedStart())
        : this.#change({ starts_at: null, repeat: null, time_zone: null }),
    );
    if (starts_at === null) {
      return [field(t("form.start"), way)];
    }
    const moment = el("input", {
      type: "datetime-local",
      name: "starts_at",
      required: true,
      value: localText(new Date(starts_at)),
    });
    moment.addEventListener("input", () => moment.value && this.#startAt(new Date(moment.value)));
    const when = field(t("form.moment"), moment);
    when.classList.add("wide");
    const repeats: [string | null, string][] = [
      [null, t("repeat.never")],
      ["daily", t("repeat.daily")],
      ["weekly", t("repeat.weekly")],
    ];
    return [field(t("form.start"), way), this.#choice("repeat", t("form.repeat"), repeats), when];
  }

  #startAt(moment: Date) {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    this.#change({ starts_at: moment.toISOString(), time_zone: timeZone });
  }

  #finerFields() {
    const { format, break_s, hints, grade, countdown_s } = this.rules;
    const breaks: [unknown, string][] = [
      ...amounts([10, 30, 60, 120, 300], break_s, durationText),
      [null, t("form.start.by_host")],
    ];
    const hintCounts: [unknown, string][] = [
      ...amounts([0, 1, 3, 10], hints, String),
      [null, t("option.no_limit")],
    ];
    const undoRules: [unknown, string][] = UNDO_RULES.map((rule) => [
      rule,
      t(`option.undo.${rule}`),
    ]);
    const grades = gradePicker(grade, (choice) => this.#change({ grade: choice as typeof grade }));
    return [
      field(t("option.grade"), grades),
      this.#choice("hints", t("option.hints"), hintCounts),
      this.#choice("undo", t("option.undo"), undoRules),
      this.#choice(
        "countdown_s",
        t("option.countdown_s"),
        amounts([3, 5, 10, 30], countdown_s, durationText),
      ),
      format === "rounds" && this.#choice("break_s", t("form.break"), breaks),
    ];
  }
}
