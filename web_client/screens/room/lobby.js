/** Before a race: who is here, the rules, the invite, and the button that says "ready". */

import { button, el, redraw } from "../../dom.js";
import { fetchRecord } from "../../net/records.js";
import { resultsTable } from "../../race-view/results-table.js";
import { t } from "../../text/text.js";
import { csvLink } from "../../ui/csv-link.js";
import { panel, sheet, show } from "../../ui/page.js";
import { goTo } from "../go-to.js";
import { invitePanel } from "../hosting/invite.js";
import { rulesPanel } from "../hosting/room-rules.js";
import { leaveButton, seatsPanel } from "../hosting/seats.js";
import { reviewLinks } from "../review/review.js";
import { watchers } from "./race-frame.js";
import { reactionButton } from "./reactions.js";

/** @import {RaceRecord, RaceSummary} from "../../net/messages.js" */
/** @import {Session} from "../../net/session.js" */

/** @param {Session} session */
function waitingText({ room, standings, own, you }) {
  if (room.proof === "preparing") {
    return t("lobby.preparing");
  }
  if (!you) {
    return t(room.options.listed ? "watch.spectator" : "lobby.watching");
  }
  if (standings.length < Math.min(2, room.options.seats)) {
    return t("lobby.needs_rival");
  }
  if (own?.status === "waiting") {
    return t("lobby.press_ready");
  }
  const count = standings.filter((standing) => standing.status === "waiting").length;
  return t("lobby.waiting_for", { count });
}

/** @param {Session} session */
function mayStartWithoutIdlers({ standings, own, room, isHost }) {
  const starters = standings.filter((each) => each.status === "ready" || each === own);
  const hostIdles = standings.some((each) => each.player === room.host && !starters.includes(each));
  const mayStart = isHost || (hostIdles && own?.status === "ready");
  return mayStart && starters.length >= 2 && starters.length < standings.length;
}

/**
 * @param {Session} session
 * @param {AbortSignal} until
 */
function readiness(session, until) {
  const status = el("p", { role: "status" });
  const buttons = el("div", { class: "row" });
  const ready = button("ready", t("lobby.ready"), () => session.send("ready"), {
    class: "primary large",
  });
  const unready = button("unready", t("lobby.unready"), () => session.send("unready"), {
    class: "large",
  });
  const join = button("join", t("home.join"), goTo("join", { room: session.room.id }), {
    class: "primary",
  });
  const start = button("start", t("lobby.start"), () => session.send("start"));
  session.watch(() => {
    const own = session.own?.status;
    const mayStart = mayStartWithoutIdlers(session);
    const text = waitingText(session);
    redraw(status, text, () => [text]);
    const mayJoin = !session.you && session.room.options.listed;
    redraw(buttons, [own, mayStart, mayJoin], () => [
      mayJoin && join,
      own === "waiting" && ready,
      own === "ready" && unready,
      mayStart && start,
    ]);
  }, until);
  return el("div", { class: "readiness" }, status, buttons);
}

/**
 * A rival's rematch takes the results off the screen, so the lobby keeps them in sight.
 * @param {Session} session
 * @param {AbortSignal} until
 */
function lastResults(session, until) {
  const holder = el("div", { class: "wide" });
  const { id, last_race } = session.room;
  /** @param {RaceRecord | RaceSummary} record */
  const showRecord = (record) =>
    holder.replaceChildren(
      panel(
        t("lobby.last"),
        resultsTable(record.standings, session.you?.player),
        reviewLinks(record, session.you?.player),
        el("p", {}, csvLink(`rooms/${id}/series.csv`, t("series.csv"))),
      ),
    );
  let seats = Number.POSITIVE_INFINITY;
  session.watch(() => {
    // Whoever has just lost their seat may have been removed, and is then no longer named.
    if (last_race && session.room.seats.length < seats) {
      fetchRecord(last_race).then(showRecord, () => {});
    }
    seats = session.room.seats.length;
  }, until);
  return holder;
}

/**
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function openLobby(session, until) {
  const title = el(
    "div",
    { class: "row spread wide" },
    el("div", { class: "row" }, el("h1", {}, t("lobby.title")), watchers(session, until)),
  );
  if (session.you && session.room.traits.joined_by !== "nobody") {
    title.append(el("div", { class: "row" }, reactionButton(session, until), leaveButton(session)));
  }
  const screen = sheet(
    "lobby",
    title,
    el(
      "div",
      { class: "stack" },
      seatsPanel(session, until, readiness(session, until)),
      session.you?.invite && invitePanel(session, until),
    ),
    rulesPanel(session, until),
    lastResults(session, until),
  );
  show(t("lobby.title"), screen);
}
