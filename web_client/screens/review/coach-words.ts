/** What the coach says of a game. */

import { moveText } from "../../board/move-text.ts";
import { el } from "../../dom.ts";
import type { Board } from "../../game/rules.ts";
import type { FinishedReview, Moment } from "../../net/messages.ts";
import { t } from "../../text/text.ts";

/** Less luck than this, in winning chance over a whole game, is no different from none. */
const NOTABLE_LUCK = 0.15;

/** Tells bad luck from bad play. */
function verdictOn({ chance, moments, lost, luck, decisions }: FinishedReview, isWon: boolean) {
  if (decisions === 0) {
    return "nothing";
  }
  if (isWon) {
    return luck > NOTABLE_LUCK && lost > NOTABLE_LUCK ? "won_by_luck" : "won";
  }
  if (chance[chance.length - 1] >= chance[0] / 2) {
    return "still_open";
  }
  if (-luck > lost || moments.length === 0) {
    return "unlucky";
  }
  return luck < -NOTABLE_LUCK ? "both" : "misplayed";
}

export function summaryOf(review: FinishedReview, isWon: boolean) {
  const accuracy = el(
    "p",
    { class: "accuracy" },
    el("b", {}, review.decisions > 0 ? `${Math.round(review.accuracy)}%` : "–"),
    t("coach.accuracy"),
  );
  const verdict = el("p", {}, t(`coach.verdict.${verdictOn(review, isWon)}`));
  return el("div", { class: "summary" }, accuracy, verdict);
}

export function explanation() {
  const paragraphs = (["accuracy", "chance", "luck"] as const).map((topic) =>
    el("p", {}, t(`coach.how.${topic}`)),
  );
  const question = el("summary", {}, t("coach.how"));
  return el("details", { class: "aside" }, question, el("div", { class: "stack" }, ...paragraphs));
}

export function costText({ cost }: Moment) {
  const points = Math.round(100 * cost);
  return points > 0 ? t("coach.cost", { points }) : t("coach.cost.slight");
}

export function betterText(board: Board, { better }: Moment) {
  const first = moveText(board, better[0]);
  return better.length > 1 ? t("coach.and_more", { first, count: better.length - 1 }) : first;
}
