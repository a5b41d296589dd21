/** "Could I still have won?": the latest position of one's own game that the solver wins from. */

import { api } from "../../net/api.js";
import { clockText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { branchOf } from "./line-player.js";
import { untilDone } from "./until-done.js";

/** @import {RaceRecord} from "../../net/messages.js" */
/** @import {Line} from "./line-player.js" */
/** @import {Action} from "../../game/rules.js" */

/**
 * @param {[number, Action][]} timeline
 * @param {number} keep
 */
function answerText(timeline, keep) {
  if (keep === timeline.length) {
    return t("analysis.to_the_end");
  }
  const moves = timeline.slice(0, keep).filter(([, made]) => made !== "undo" && made !== "hint");
  if (moves.length === 0) {
    return t("analysis.opening");
  }
  return t("analysis.until", { move: moves.length, time: clockText(timeline[keep - 1][0]) });
}

/**
 * @param {RaceRecord} record
 * @param {string} player The visitor.
 * @returns {Promise<{text: string, line: Line | null, keep: number}>}
 */
export async function analysisOf({ id, cards, actions }, player) {
  const { keep = 0, solution } = await untilDone(() => api(`races/${id}/analysis`, {}));
  if (!solution) {
    return { text: t("analysis.none"), line: null, keep };
  }
  const game = { actions: actions[player].map(([, action]) => action) };
  const text = `${answerText(actions[player], keep)} ${t("analysis.sees_all")}`;
  return { text, line: branchOf(cards, game, keep, solution), keep };
}
