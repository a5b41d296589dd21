/** The ways to look back at a race. */

import { button, el } from "../../dom.ts";
import {
  api,
  apiUrl,
  cameFromThisSite,
  RefusedError,
  sharedUrl,
  sitePath,
  siteUrl,
} from "../../net/api.ts";
import type { RaceRecord, RaceSummary, Standing } from "../../net/messages.ts";
import { fetchRecord } from "../../net/records.ts";
import { isRemoved } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { shareOrCopy } from "../../ui/clipboard.ts";
import { csvLink } from "../../ui/csv-link.ts";
import { attempt } from "../../ui/toast.ts";
import { goTo } from "../go-to.ts";

export async function recordOf(raceId: string): Promise<RaceRecord> {
  const record = await fetchRecord(raceId);
  if (!("cards" in record)) {
    throw new RefusedError({
      code: record.date ? "sealed" : "not_over",
      message: "That race is not over.",
    });
  }
  return record;
}

function linkButton(action: string, href: string, label: string) {
  return el("a", { class: "button", "data-action": action, href }, label);
}

/** Whether a challenge would have this player's ghost. */
export function canBeRaced(standing: Standing) {
  return !(standing.ghost || standing.why_not || isRemoved(standing));
}

/** @param sender One who was in the race. Only they get the answers. */
function challengeButton(raceId: string, sender: string | undefined) {
  const query = sender ? `?from=${sender}` : "";
  const link = sharedUrl(`races/${raceId}/challenge${query}`);
  // Sharing doesn't wait for the server, since browsers allow it only right after a press.
  const send = () =>
    Promise.all([shareOrCopy(link), sender && api(`races/${raceId}/challenge`, {})]);
  return button("challenge", t("challenge.share"), attempt(send));
}

export function reviewLinks(record: RaceRecord | RaceSummary, player: string | undefined) {
  if (!("cards" in record)) {
    return el("p", { class: "aside" }, t("notice.sealed.text"));
  }
  const { id, standings, solution, source } = record;
  const own = standings.find((standing) => standing.player === player && !standing.ghost);
  const download = { href: apiUrl(`races/${id}`).href, download: `spider-race-${id}.json` };
  const coach = t(own ? "coach.open.own" : "coach.open");
  return el(
    "div",
    { class: "row review" },
    linkButton("review", `races/${id}/review`, coach),
    solution && linkButton("solution", `races/${id}/solution`, t("review.solution")),
    sitePath() !== `races/${id}` && linkButton("replay", `races/${id}?play`, t("review.replay")),
    !record.exercise && standings.some(canBeRaced) && challengeButton(id, own?.player),
    source && el("a", { href: `races/${source}` }, t("challenge.source")),
    csvLink(`races/${id}/results.csv`, t("review.csv")),
    el("a", { "data-action": "record", ...download }, t("review.record")),
  );
}

/** Offers one who ran out of time the rest of their game, as practice. */
export function playOutButton(raceId: string, standings: Standing[], player: string | undefined) {
  const own = standings.find((standing) => standing.player === player);
  if (own?.status !== "timed_out") {
    return null;
  }
  const keep = own.moves + own.undos + own.hints;
  return button("play-out", t("results.play_out"), goTo(`races/${raceId}/practice`, { keep }));
}

export function backButton(raceId: string) {
  const cameFromHere = cameFromThisSite() && history.length > 1;
  const back = () => (cameFromHere ? history.back() : location.assign(siteUrl(`races/${raceId}`)));
  return button("back", t("review.back"), back, { class: "quiet" });
}
