/** A room's rules in plain words. */

import { el } from "../dom.ts";
import type { Room } from "../net/messages.ts";
import { durationText } from "../text/format.ts";
import { t } from "../text/text.ts";

export function hintsText(count: number | null) {
  if (count === null) {
    return t("rule.hints.free");
  }
  return count === 0 ? t("rule.hints.none") : t("rule.hints", { count });
}

function dealText({ chosen, proof, traits, options }: Room) {
  if (!chosen || proof === "preparing") {
    return options.grade ? t(`rule.picked.${options.grade}`) : t("rule.picked");
  }
  const origin = t(traits.joined_by === "invite" ? "rule.chosen" : "rule.public");
  return [origin, t(`rule.proof.${proof}`)].join(" ");
}

export function sentences(room: Room) {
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

export function commitmentNote({ commitment }: Room) {
  const words = [el("p", {}, t("fair.commitment.before")), el("code", {}, commitment)];
  const question = el("summary", {}, t("fair.question"));
  return commitment && el("details", { class: "aside commitment" }, question, ...words);
}
