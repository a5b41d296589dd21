/** The lobby's panel of rules, which the host can change. */

import { el, redraw } from "../../dom.js";
import { sentences } from "../../race-view/rule-sentences.js";
import { durationText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { checkbox, field, select } from "../../ui/fields.js";
import { panel } from "../../ui/page.js";
import { suitPicker } from "../suit-picker.js";

/** @import {Options} from "../../net/messages.js" */
/** @import {Session} from "../../net/session.js" */

/**
 * The usual values, and the current one too if it was set through the API.
 * @param {number[]} usual
 * @param {number | null} current
 * @param {(value: number) => string} label
 * @returns {[number | null, string][]}
 */
function amounts(usual, current, label) {
  const values = [...new Set([...usual, current ?? usual[0]])].sort((a, b) => a - b);
  return values.map((value) => [value, label(value)]);
}

/**
 * @param {Options} options
 * @param {(changes: object) => void} change
 */
function optionFields(options, change) {
  const minutes = [3, 5, 10, 20, 40, 60, 120].map((count) => count * 60);
  const undoRules = /** @type {const} */ (["free", "no_peek", "off"]);
  const watchRules = /** @type {const} */ (["cards", "standings"]);
  /** @type {["hints" | "undo" | "time_limit_s" | "seats" | "watch" | "countdown_s", [unknown, string][]][]} */
  const choices = [
    ["hints", [...amounts([0, 1, 3, 10], options.hints, String), [null, t("option.no_limit")]]],
    ["undo", undoRules.map((rule) => [rule, t(`option.undo.${rule}`)])],
    ["time_limit_s", amounts(minutes, options.time_limit_s, durationText)],
    ["seats", amounts([1, 2, 4, 8, 16, 32], options.seats, String)],
    ["watch", watchRules.map((rule) => [rule, t(`option.watch.${rule}`)])],
    ["countdown_s", amounts([0, 3, 5, 10, 30], options.countdown_s, durationText)],
  ];
  return choices.map(([name, values]) => {
    const control = select(name, values, options[name], (value) => change({ [name]: value }));
    return field(t(`option.${name}`), control);
  });
}

/** @param {(changes: object) => void} change */
function seedForm(change) {
  const placeholder = t("option.seed.empty");
  const seed = el("input", { name: "seed", autocomplete: "off", maxlength: 200, placeholder });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    change({ seed: seed.value.trim() || null });
  };
  const use = el("button", { "data-action": "seed" }, t("option.seed.use"));
  return el("form", { class: "row joined-field", onsubmit }, field(t("option.seed"), seed), use);
}

/**
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function rulesPanel(session, until) {
  /** @param {object} options */
  const change = (options) => session.send("options", { options });
  const suits = el("div");
  const list = el("ul", { class: "rules" });
  const commitment = el("div", { class: "aside" });
  const fields = el("div", { class: "fields" });
  const more = el(
    "details",
    {},
    el("summary", {}, t("option.more")),
    el("div", { class: "stack" }, fields, seedForm(change)),
  );

  session.watch(() => {
    const { room, isHost } = session;
    const facts = [room.options, room.chosen, room.proof, isHost, session.refusals];
    more.hidden = !isHost;
    suits.hidden = !isHost;
    redraw(list, facts, () => sentences(room).map((sentence) => el("li", {}, sentence)));
    redraw(commitment, room.commitment, () => [
      room.commitment && el("p", {}, t("fair.commitment.before")),
      room.commitment && el("code", {}, room.commitment),
    ]);
    redraw(suits, facts, () => [suitPicker(room.suits, (count) => change({ suits: count }))]);
    redraw(fields, facts, () => [
      ...optionFields(room.options, change),
      checkbox("listed", t("option.listed"), room.options.listed, (listed) => change({ listed })),
    ]);
  }, until);
  return panel(t("rule.title"), suits, list, more, commitment);
}
