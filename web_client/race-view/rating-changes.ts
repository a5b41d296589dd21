/** What a rated race did to its players' ratings. */

import { el } from "../dom.ts";
import type { RatingChange, Standing } from "../net/messages.ts";
import { nameElement } from "../text/format.ts";
import { language, t } from "../text/text.ts";

export function ratingText({ before, after, provisional }: RatingChange) {
  const change = (after - before).toLocaleString(language, { signDisplay: "always" });
  const note = provisional ? `, ${t("player.provisional")}` : "";
  return `${t("player.rating", { rating: after })} (${change})${note}`;
}

export function ratingChanges(changes: RatingChange[], standings: Standing[]) {
  if (changes.some(({ is_void }) => is_void)) {
    return el("p", { class: "aside" }, t("rating.void"));
  }
  const lines = standings.map((standing) => {
    const change = changes.find(({ player }) => player === standing.player);
    return change && el("p", {}, nameElement(standing), " · ", ratingText(change));
  });
  return changes.length > 0 && el("div", { class: "aside rating-changes" }, ...lines);
}
