/** "Could I still have won?": the latest position of one's own game that the solver wins from. */

import { cardPicture } from "../../board/card-picture.js";
import { button, el, setText } from "../../dom.js";
import { boardsOf } from "../../game/replay.js";
import { api } from "../../net/api.js";
import { clockText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { sheet, show } from "../../ui/page.js";
import { reportRefusal } from "../../ui/toast.js";
import { backButton, showLine } from "./line-screen.js";
import { recordOf } from "./review.js";

/** @import {Action} from "../../game/rules.js" */

const ASK_EVERY_MS = 600;

/**
 * @param {string} raceId
 */
async function analysisOf(raceId) {
  let analysis = await api(`races/${raceId}/analysis`, {});
  while (!analysis.done) {
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
    analysis = await api(`races/${raceId}/analysis`, {});
  }
  return analysis;
}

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

/** @param {string} raceId */
export async function open(raceId) {
  const [record, { player }] = await Promise.all([recordOf(raceId), api("me")]);
  const title = t("review.analysis");
  const status = el("p", { role: "status" }, t("analysis.working"));
  const picture = cardPicture("-- KS --", "fan");
  show(title, sheet("notice", picture, el("h1", {}, title), status, backButton(raceId)));
  try {
    const { keep = 0, solution } = await analysisOf(raceId);
    if (!solution || !player) {
      setText(status, t("analysis.none"));
      return;
    }
    const timeline = record.actions[player.id];
    const played = timeline.slice(0, keep).map(([, action]) => action);
    const boards = boardsOf(record.cards, [...played, ...solution]).slice(keep);
    showLine(raceId, { title, text: answerText(timeline, keep), boards, keep, line: solution });
  } catch (error) {
    reportRefusal(error, (text) => setText(status, text));
    status.after(button("retry", t("try_again"), () => location.reload()));
  }
}
