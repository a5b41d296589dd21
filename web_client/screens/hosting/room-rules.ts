/** The lobby's panel of rules, which the host can change. */

import { el, redraw } from "../../dom.ts";
import type { Options } from "../../net/messages.ts";
import type { Session } from "../../net/session.ts";
import { commitmentNote, sentences } from "../../race-view/rule-sentences.ts";
import { durationText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { amounts, checkbox, field, select } from "../../ui/fields.ts";
import { panel } from "../../ui/page.ts";
import { gradePicker } from "../grades.ts";
import { suitPicker } from "../suit-picker.ts";
import type { DealForm } from "./deal-form.ts";

const LONGEST_TITLE = 60;

function optionFields(options: Options, change: (changes: object) => void) {
  const minutes = [3, 5, 10, 20, 40, 60, 120].map((count) => count * 60);
  const undoRules = ["free", "no_peek", "off"] as const;
  const choices: [
    "hints" | "undo" | "time_limit_s" | "seats" | "countdown_s",
    [unknown, string][],
  ][] = [
    ["hints", [...amounts([0, 1, 3, 10], options.hints, String), [null, t("option.no_limit")]]],
    ["undo", undoRules.map((rule) => [rule, t(`option.undo.${rule}`)])],
    ["time_limit_s", amounts(minutes, options.time_limit_s, durationText)],
    ["seats", amounts([1, 2, 4, 8, 16, 32], options.seats, String)],
    ["countdown_s", amounts([0, 3, 5, 10, 30], options.countdown_s, durationText)],
  ];
  const fields = choices.map(([name, values]) => {
    const control = select(name, values, options[name], (value) => change({ [name]: value }));
    return field(t(`option.${name}`), control);
  });
  const grade = gradePicker(options.grade ?? null, (grade) => change({ grade }));
  return [field(t("option.grade"), grade), ...fields];
}

function switches(options: Options, change: (changes: object) => void) {
  return [
    checkbox("hold", t("option.hold"), options.start === "host", (holds) =>
      change({ start: holds ? "host" : "ready" }),
    ),
    checkbox("listed", t("option.listed"), options.listed, (listed) => change({ listed })),
  ];
}

function titleField(title: string | null, change: (changes: object) => void) {
  const input = el("input", { value: title, maxlength: LONGEST_TITLE, autocomplete: "off" });
  input.addEventListener("change", () => change({ title: input.value }));
  return field(t("option.title"), input);
}

export function rulesPanel(session: Session, dealForm: DealForm, until: AbortSignal) {
  const change = (options: object) => session.send("options", { options });
  const suits = el("div");
  const list = el("ul", { class: "rules" });
  const commitment = el("div");
  const fields = el("div", { class: "fields" });
  const boxes = el("div");
  const title = el("div");
  // A host who comes from the results without pressing Rematch has come for the rules.
  const open = session.room.last_race !== null && session.own?.status === "waiting";
  const hostsPart = el(
    "div",
    {},
    el(
      "details",
      { open },
      el("summary", {}, t("option.more")),
      el("div", { class: "stack" }, fields, boxes, title),
    ),
    el("details", {}, el("summary", {}, t("deal.title")), dealForm.element),
  );

  session.watch(() => {
    const { room, isHost } = session;
    const facts = [room.options, room.chosen, room.proof, isHost, session.refusals];
    hostsPart.hidden = !isHost;
    suits.hidden = !isHost;
    redraw(list, facts, () => sentences(room).map((sentence) => el("li", {}, sentence)));
    redraw(commitment, room.commitment, () => [commitmentNote(room)]);
    redraw(suits, facts, () => [suitPicker(room.suits, (count) => change({ suits: count }))]);
    redraw(fields, facts, () => optionFields(room.options, change));
    redraw(boxes, facts, () => switches(room.options, change));
    redraw(title, room.options.title, () => [titleField(room.options.title, change)]);
  }, until);
  return panel(t("rule.title"), suits, list, hostsPart, commitment);
}
