/** After a race: the places, and the way to the next one. */

import { el, redraw } from "../../dom.ts";
import { api, isOutsider, pass } from "../../net/api.ts";
import type { RaceRecord, RatingChanges, Standing } from "../../net/messages.ts";
import { fetchRecord, withExercise } from "../../net/records.ts";
import type { Session } from "../../net/session.ts";
import { headline } from "../../race-view/headline.ts";
import { ratingText } from "../../race-view/rating-changes.ts";
import { resultsTable } from "../../race-view/results-table.ts";
import { nameElement, nameText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { csvLink } from "../../ui/csv-link.ts";
import { panel, sheet, show } from "../../ui/page.ts";
import { dailyOutcome } from "../daily/outcome.ts";
import { holdNotes } from "../holds.ts";
import { joinButton } from "../hosting/join-button.ts";
import { onModeration } from "../hosting/seats.ts";
import { fairnessPanel } from "../review/fairness.ts";
import { reviewLinks } from "../review/review.ts";
import { tournamentLink } from "../tournament-ways.ts";
import { lastTable } from "./last-table.ts";
import { bestLine } from "./personal-best.ts";
import { waysOn } from "./ways-on.ts";

function series({ room }: Session) {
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

function ratingLine({ room, own }: Session) {
  const line = el("p", { class: "rating-change late-line" });
  const showChange = ({ changes }: RatingChanges) => {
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

/** Opens the replay for a spectator who was not allowed to see cards during the race. */
async function openReplayFor(
  { own, boards, oneBoardOf }: Session,
  record: RaceRecord,
  title: HTMLElement,
  until: AbortSignal,
) {
  if (!own && (!boards || oneBoardOf)) {
    const { replayOf } = await import("../review/replay.ts");
    const { element, playback } = replayOf(record, until);
    title.after(element);
    title.parentElement?.classList.add("race");
    playback.toggle();
  }
}

export function openResults(session: Session, until: AbortSignal, toLobby: () => void) {
  const { room, you } = session;
  const title = el("h1", { tabindex: -1 });
  const table = el("div");
  const grade = room.grade && el("p", { class: "aside" }, t(`grade.was.${room.grade}`));
  const results = el("section", { class: "panel" }, table, grade);
  const scores = el("div");
  const showPlaces = (standings: Standing[]) => {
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
