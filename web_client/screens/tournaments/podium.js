/** All who have one of the first three places, once a tournament has finished. */

import { el, redraw } from "../../dom.js";
import { nameElement } from "../../text/format.js";
import { t } from "../../text/text.js";

/** @import {TournamentFeed} from "../../net/tournament-feed.js" */

const STEPS = 3;

/**
 * @param {TournamentFeed} feed
 * @param {AbortSignal} [until]
 */
export function podium(feed, until) {
  const steps = el("ol", { class: "podium", "aria-label": t("tournament.podium") });
  feed.watch(() => {
    const { phase, table } = feed.view;
    const scorers = table.filter(({ place, points }) => place <= STEPS && points > 0);
    const best = phase === "finished" ? scorers : [];
    steps.hidden = best.length === 0;
    redraw(steps, best, () =>
      best.map((row) =>
        el(
          "li",
          { "data-place": row.place },
          nameElement(row),
          el("small", {}, t("points", { count: row.points })),
          el("b", { class: "step" }, `${row.place}`),
        ),
      ),
    );
  }, until);
  return steps;
}
