/** All who have one of the first three places, once a tournament has finished. */

import { el, redraw } from "../../dom.ts";
import type { TournamentFeed } from "../../net/tournament-feed.ts";
import { nameElement } from "../../text/format.ts";
import { t } from "../../text/text.ts";

const STEPS = 3;

export function podium(feed: TournamentFeed, until?: AbortSignal) {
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
