/** After a race: the places, and the way to the next one. */

import { el, redraw } from "../../dom.js";
import { api, isOutsider, pass } from "../../net/api.js";
import { fetchRecord, withExercise } from "../../net/records.js";
import { headline } from "../../race-view/headline.js";
import { ratingText } from "../../race-view/rating-changes.js";
import { resultsTable } from "../../race-view/results-table.js";
import { nameElement, nameText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { csvLink } from "../../ui/csv-link.js";
import { panel, sheet, show } from "../../ui/page.js";
import { dailyOutcome } from "../daily/outcome.js";
import { holdNotes } from "../holds.js";
import { joinButton } from "../hosting/join-button.js";
import { onModeration } from "../hosting/seats.js";
import { fairnessPanel } from "../review/fairness.js";
import { reviewLinks } from "../review/review.js";
import { tournamentLink } from "../tournament-ways.js";
import { lastTable } from "./last-table.js";
import { bestLine } from "./personal-best.js";
import { waysOn } from "./ways-on.js";

/** @import {RaceRecord, RatingChanges, Standing} from "../../net/messages.js" */
/** @import {Session} from "../../net/session.js" */

/** @param {Session} session */
function series({ room }) {
  const seats = [...room.seats.filter((seat) => seat.plays), ...room.leavers];
  seats.sort((a, b) => b.points - a.points);
  if (seats.length < 2) {
    return [];
  }
  const scores = seats.map((seat) =>
    el(
      "li",
      {},
      nameElement(seat),
      room.leavers.includes(seat) && el("small", {}, t("status.left")),
      el("b", {}, String(seat.points)),
    ),
  );
  const note = el(
    "p",
    { class: "aside" },
    t("series.text"),
    " ",
    csvLink(`rooms/${room.id}/series.csv`, t("series.csv")),
  );
  return [panel(t("series.title"), el("ul", { class: "series" }, ...scores), note)];
}

/** @param {Session} session */
function ratingLine({ room, own }) {
  const line = el("p", { class: "rating-change late-line" });
  const showChange = (/** @type {RatingChanges} */ { changes }) => {
    const mine = changes.find((each) => each.player === own?.player);
    if (mine) {
      const givesNothing = !mine.is_earned && mine.after === mine.before;
      line.textContent = givesNothing ? t("rating.unearned") : ratingText(mine);
      if (mine.is_void) {
        line.textContent = t("rating.void");
      }
    }
  };
  api(`races/${room.race}/ratings`).then(showChange, () => {});
  return line;
}

/**
 * Opens the replay for a spectator who was not allowed to see cards during the race.
 * @param {Session} session
 * @param {RaceRecord} record
 * @param {HTMLElement} title
 * @param {AbortSignal} until
 */
async function openReplayFor({ own, boards, oneBoardOf }, record, title, until) {
  if (!own && (!boards || oneBoardOf)) {
    const { replayOf } = await import("../review/replay.js");
    const { element, playback } = replayOf(record, until);
    title.after(element);
    title.parentElement?.classList.add("race");
    playback.toggle();
  }
}

/**
 * @param {Session} session
 * @param {AbortSignal} until
 * @param {() => void} toLobby
 */
export function openResults(session, until, toLobby) {
  const { room, you } = session;
  const title = el("h1", { tabindex: -1 });
  const table = el("div");
  const grade = room.grade && el("p", { class: "aside" }, t(`grade.was.${room.grade}`));
  const results = el("section", { class: "panel" }, table, grade);
  const scores = el("div");
  /** @param {Standing[]} standings */
  const showPlaces = (standings) => {
    const facts = standings.map((standing) => [nameText(standing), standing.why_not]);
    redraw(title, facts, () => [headline(standings, you?.player, room.traits.is_contest)]);
    redraw(table, facts, () => [resultsTable(standings, you?.player)]);
  };
  const hasMovedOn = () => session.room.race !== room.race;
  session.watch(() => {
    redraw(scores, [session.room.seats, session.room.leavers], () => series(session));
    if (!hasMovedOn()) {
      showPlaces(withExercise(session.standings, room.exercise));
    }
  }, until);
  const showStored = () => fetchRecord(room.race).then(({ standings }) => showPlaces(standings));
  onModeration(session, () => hasMovedOn() && showStored().catch(() => {}), until);
  const ownWays = () =>
    room.date ? dailyOutcome(room.date, room.suits) : waysOn(session, toLobby, until);
  const wayIn = tournamentLink(room.tournament) || joinButton(session, until);
  const ways = you && !room.tournament ? ownWays() : el("div", { class: "row centre" }, wayIn);
  const rating = room.rated && session.own && ratingLine(session);
  const mayBeHeld = session.own && (room.rated || room.date || room.tournament);
  const holds = mayBeHeld || session.own?.why_not ? holdNotes(room.race) : null;
  const fairness = el("div");
  fetchRecord(session.room.race).then(
    (record) => {
      results.append(reviewLinks(record, session.you?.player));
      if ("cards" in record && !until.aborted) {
        fairness.append(fairnessPanel(record));
        openReplayFor(session, record, title, until);
      }
    },
    () => fairness.remove(),
  );
  const screen = sheet(
    "outcome",
    title,
    bestLine(session),
    rating,
    ways,
    holds,
    results,
    scores,
    fairness,
  );
  if (session.play) {
    screen.classList.add("over-table");
    screen.firstElementChild?.after(lastTable(session, until));
  }
  if (pass) {
    isOutsider().then((isOutside) => screen.classList.toggle("outsider", isOutside));
  }
  show(t("results.title"), screen);
  title.focus();
}
