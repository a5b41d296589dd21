/** What a rated race did to its players' ratings. */

import { el } from "../dom.js";
import { nameElement } from "../text/format.js";
import { language, t } from "../text/text.js";

/** @import {RatingChange, Standing} from "../net/messages.js" */

/** @param {RatingChange} change */
export function ratingText({ before, after, provisional }) {
  const change = (after - before).toLocaleString(language, { signDisplay: "always" });
  const note = provisional ? `, ${t("player.provisional")}` : "";
  return `${t("player.rating", { rating: after })} (${change})${note}`;
}

/**
 * @param {RatingChange[]} changes
 * @param {Standing[]} standings
 */
export function ratingChanges(changes, standings) {
  if (changes.some(({ is_void }) => is_void)) {
    return el("p", { class: "aside" }, t("rating.void"));
  }
  const lines = standings.map((standing) => {
    const change = changes.find(({ player }) => player === standing.player);
    return change && el("p", {}, nameElement(standing), " · ", ratingText(change));
  });
  return changes.length > 0 && el("div", { class: "aside rating-changes" }, ...lines);
}
