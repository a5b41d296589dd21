import { ranked } from "../game/ranking.js";
import { isRemoved, nameText } from "../text/format.js";
import { t } from "../text/text.js";

/** @import {Standing} from "../net/messages.js" */

/**
 * How a race came out, in a few words.
 * @param {Standing[]} standings
 * @param {string | undefined} own
 * @param {boolean} isContest Whether places among these standings count.
 */
export function headline(standings, own, isContest) {
  const firsts = ranked(standings).filter(
    (standing) => standing.place === 1 && !isRemoved(standing),
  );
  if (standings.length === 1 || !isContest) {
    return t(standings[0].status === "won" ? "results.cleared" : "results.over");
  }
  if (firsts.length === 0) {
    return t("results.ended"); // the host has removed whoever came first
  }
  if (firsts.length > 1) {
    return t("results.tie");
  }
  const name = nameText(firsts[0]);
  return firsts[0].player === own ? t("results.you_win") : t("results.winner", { name });
}
