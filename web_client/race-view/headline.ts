import { ranked } from "../game/ranking.ts";
import { isRemoved, nameText } from "../text/format.ts";
import { t } from "../text/text.ts";
import type { Outcome } from "./results-table.ts";

/**
 * How a race came out, in a few words.
 * @param isContest Whether places among these standings count.
 */
export function headline(standings: Outcome[], own: string | undefined, isContest: boolean) {
  if (standings[0].exercise) {
    return t("results.exercise");
  }
  const firsts = ranked(standings).filter((it) => it.place === 1 && !it.why_not && !isRemoved(it));
  if (standings.length === 1 || !isContest) {
    return t(standings[0].status === "won" ? "results.cleared" : "results.over");
  }
  if (firsts.length === 0) {
    return t("results.ended"); // whoever came first was removed, or their result doesn't count
  }
  if (firsts.length > 1) {
    return t("results.tie");
  }
  const name = nameText(firsts[0]);
  return firsts[0].player === own ? t("results.you_win") : t("results.winner", { name });
}
