/** Checks, in this browser, that the deal was the one committed to. */

import { el, icon } from "../../dom.ts";
import { commitmentOf, deckOf } from "../../game/deck.ts";
import { siteUrl } from "../../net/api.ts";
import type { RaceRecord, Room } from "../../net/messages.ts";
import { prefer, preferences } from "../../preferences.ts";
import { t } from "../../text/text.ts";
import { panel } from "../../ui/page.ts";

const COMMITMENTS_KEPT = 20;

function commitmentSeenFor(race: string) {
  return preferences.commitments.find(([seenRace]) => seenRace === race)?.[1];
}

/** Keeps the first commitment seen once the cards are dealt. Until then the deal may still change. */
export function rememberCommitment({ race, commitment, phase }: Room) {
  if (commitment && phase === "running" && !commitmentSeenFor(race)) {
    const kept = preferences.commitments.slice(1 - COMMITMENTS_KEPT);
    prefer({ commitments: [...kept, [race, commitment]] });
  }
}

function verdict(name: "commitment" | "seen" | "deck", holds: boolean) {
  const text = t(holds ? `fair.${name}` : `fair.${name}.wrong`);
  return el("li", { class: holds ? "holds" : "problem" }, icon(holds ? "tick" : "cross"), text);
}

export function fairnessPanel({ id, seed, suits, cards, commitment }: RaceRecord) {
  const seen = commitmentSeenFor(id);
  const verdicts = [
    seed !== null && verdict("commitment", commitmentOf(seed, suits) === commitment),
    seen && verdict("seen", seen === commitment),
    seed !== null && verdict("deck", deckOf(seed, suits).join() === cards.join()),
    seed === null && el("li", {}, t("fair.no_seed")),
  ];
  const address = siteUrl(`races/${id}`);
  const facts = [
    [t("fair.seed_label"), seed ?? "–"],
    [t("fair.commitment_label"), commitment ?? "–"],
    [t("fair.verify"), `spider-race verify ${address}`],
  ].flatMap(([name, value]) => [el("dt", {}, name), el("dd", {}, el("code", {}, value))]);
  return panel(
    t("fair.title"),
    el("ul", { class: "verdicts" }, ...verdicts),
    el("details", {}, el("summary", {}, t("fair.details")), el("dl", { class: "facts" }, ...facts)),
  );
}
