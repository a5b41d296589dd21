/** The ways to look back at a race. */

import { button, el } from "../../dom.js";
import {
  api,
  apiUrl,
  cameFromThisSite,
  RefusedError,
  sharedUrl,
  sitePath,
  siteUrl,
} from "../../net/api.js";
import { fetchRecord } from "../../net/records.js";
import { isRemoved } from "../../text/format.js";
import { t } from "../../text/text.js";
import { shareOrCopy } from "../../ui/clipboard.js";
import { csvLink } from "../../ui/csv-link.js";
import { attempt } from "../../ui/toast.js";
import { goTo } from "../go-to.js";

/** @import {RaceRecord, RaceSummary, Standing} from "../../net/messages.js" */

/**
 * @param {string} raceId
 * @returns {Promise<RaceRecord>}
 */
export async function recordOf(raceId) {
  const record = await fetchRecord(raceId);
  if (!("cards" in record)) {
    throw new RefusedError({
      code: record.date ? "sealed" : "not_over",
      message: "That race is not over.",
    });
  }
  return record;
}

/**
 * @param {string} action
 * @param {string} href
 * @param {string} label
 */
function linkButton(action, href, label) {
  return el("a", { class: "button", "data-action": action, href }, label);
}

/**
 * Whether a challenge would have this player's ghost.
 * @param {Standing} standing
 */
export function canBeRaced(standing) {
  return !(standing.ghost || standing.why_not || isRemoved(standing));
}

/**
 * @param {string} raceId
 * @param {string | undefined} sender One who was in the race. Only they get the answers.
 */
function challengeButton(raceId, sender) {
  const query = sender ? `?from=${sender}` : "";
  const link = sharedUrl(`races/${raceId}/challenge${query}`);
  // Sharing doesn't wait for the server, since browsers allow it only right after a press.
  const send = () =>
    Promise.all([shareOrCopy(link), sender && api(`races/${raceId}/challenge`, {})]);
  return button("challenge", t("challenge.share"), attempt(send));
}

/**
 * @param {RaceRecord | RaceSummary} record
 * @param {string | undefined} player
 */
export function reviewLinks(record, player) {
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

/**
 * Offers one who ran out of time the rest of their game, as practice.
 * @param {string} raceId
 * @param {Standing[]} standings
 * @param {string | undefined} player
 */
export function playOutButton(raceId, standings, player) {
  const own = standings.find((standing) => standing.player === player);
  if (own?.status !== "timed_out") {
    return null;
  }
  const keep = own.moves + own.undos + own.hints;
  return button("play-out", t("results.play_out"), goTo(`races/${raceId}/practice`, { keep }));
}

/** @param {string} raceId */
export function backButton(raceId) {
  const cameFromHere = cameFromThisSite() && history.length > 1;
  const back = () => (cameFromHere ? history.back() : location.assign(siteUrl(`races/${raceId}`)));
  return button("back", t("review.back"), back, { class: "quiet" });
}
