/** The fields in which a host sets a tournament's rules. */

import { el, redraw } from "../../dom.js";
import { durationText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { amounts, checkbox, field, select } from "../../ui/fields.js";
import { gradePicker } from "../grades.js";
import { suitPicker } from "../suit-picker.js";
import { usualLimit } from "./about.js";

/** @import {TournamentRules} from "../../net/messages.js" */

const LONGEST_NAME = 60;
const HOUR_MS = 3_600_000;
const FORMATS = /** @type {const} */ (["rounds", "sprint"]);
const UNDO_RULES = /** @type {const} */ (["free", "no_peek", "off"]);
const LIMITS_S = [2, 3, 5, 10, 15, 20, 30, 45, 60].map((minutes) => minutes * 60);

/**
 * As a datetime-local field takes it.
 * @param {Date} moment
 */
function localText(moment) {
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
  #shape = el("div", { class: "stack" });
  #start = el("div", { class: "fields" });
  #finer = el("div", { class: "fields" });
  #onChange;

  /**
   * @param {TournamentRules} rules
   * @param {(rules: TournamentRules) => void} onChange
   */
  constructor(rules, onChange) {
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
    const suits = suitPicker(rules.suits, (count) =>
      this.#change({ suits: /** @type {1 | 2 | 4} */ (count) }),
    );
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

  /** @param {Partial<TournamentRules>} changes */
  #change(changes) {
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

  /**
   * @param {keyof TournamentRules} name
   * @param {string} label
   * @param {[unknown, string][]} choices
   * @param {unknown} [current]
   */
  #choice(name, label, choices, current = this.rules[name]) {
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
    /** @type {[boolean, string][]} */
    const ways = [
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
    /** @type {[string | null, string][]} */
    const repeats = [
      [null, t("repeat.never")],
      ["daily", t("repeat.daily")],
      ["weekly", t("repeat.weekly")],
    ];
    return [field(t("form.start"), way), this.#choice("repeat", t("form.repeat"), repeats), when];
  }

  /** @param {Date} moment */
  #startAt(moment) {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    this.#change({ starts_at: moment.toISOString(), time_zone: timeZone });
  }

  #finerFields() {
    const { format, break_s, hints, grade, countdown_s } = this.rules;
    /** @type {[unknown, string][]} */
    const breaks = [
      ...amounts([10, 30, 60, 120, 300], break_s, durationText),
      [null, t("form.start.by_host")],
    ];
    /** @type {[unknown, string][]} */
    const hintCounts = [...amounts([0, 1, 3, 10], hints, String), [null, t("option.no_limit")]];
    /** @type {[unknown, string][]} */
    const undoRules = UNDO_RULES.map((rule) => [rule, t(`option.undo.${rule}`)]);
    const grades = gradePicker(grade, (choice) =>
      this.#change({ grade: /** @type {typeof grade} */ (choice) }),
    );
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
