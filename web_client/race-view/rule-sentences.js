/** A room's rules in plain words. */

import { el } from "../dom.js";
import { durationText } from "../text/format.js";
import { t } from "../text/text.js";

/** @import {Room} from "../net/messages.js" */

/** @param {number | null} count */
export function hintsText(count) {
  if (count === null) {
    return t("rule.hints.free");
  }
  return count === 0 ? t("rule.hints.none") : t("rule.hints", { count });
}

/** @param {Room} room */
function dealText({ chosen, proof, traits, options }) {
  if (!chosen || proof === "preparing") {
    return options.grade ? t(`rule.picked.${options.grade}`) : t("rule.picked");
  }
  const origin = t(traits.joined_by === "invite" ? "rule.chosen" : "rule.public");
  return [origin, t(`rule.proof.${proof}`)].join(" ");
}

/** @param {Room} room */
export function sentences(room) {
  const { options } = room;
  return [
    t(room.date ? "rule.goal.daily" : "rule.goal", { suits: t("suits", { count: options.suits }) }),
    options.time_limit_s
      ? t("rule.limit", { time: durationText(options.time_limit_s) })
      : t("rule.no_limit"),
    hintsText(options.hints),
    t(`rule.undo.${options.undo}`),
    ...(room.date ? [t("rule.ghosts")] : []),
    ...(!room.date && options.watch === "standings" ? [t("rule.watch.standings")] : []),
    ...(options.start === "host" ? [t("rule.held")] : []),
    ...(options.listed ? [t("rule.listed")] : []),
    dealText(room),
  ];
}

/** @param {Room} room */
export function commitmentNote({ commitment }) {
  const words = [el("p", {}, t("fair.commitment.before")), el("code", {}, commitment)];
  const question = el("summary", {}, t("fair.question"));
  return commitment && el("details", { class: "aside commitment" }, question, ...words);
}
