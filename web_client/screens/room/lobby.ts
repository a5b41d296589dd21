/** Before a race: who is here, the rules, the invite, and the button that says "ready". */

import { el, icon, setText } from "../../dom.ts";
import type { RaceRecord, RaceSummary } from "../../net/messages.ts";
import { fetchRecord } from "../../net/records.ts";
import type { Session } from "../../net/session.ts";
import { resultsTable } from "../../race-view/results-table.ts";
import { t } from "../../text/text.ts";
import { csvLink } from "../../ui/csv-link.ts";
import { panel, sheet, show } from "../../ui/page.ts";
import { DealForm } from "../hosting/deal-form.ts";
import { invitePanel, publicInvite } from "../hosting/invite.ts";
import { offersPass, roomPass } from "../hosting/pass.ts";
import { rulesPanel } from "../hosting/room-rules.ts";
import { leaveButton, onModeration, seatsPanel } from "../hosting/seats.ts";
import { playOutButton, reviewLinks } from "../review/review.ts";
import { reactionButton } from "./reactions.ts";
import { readiness } from "./readiness.ts";

/** The last race's results, and the ways to look back at it. */
function lastResults(session: Session, until: AbortSignal) {
  const holder = el("div", { class: "wide" });
  const { id, last_race } = session.room;
  const showRecord = (record: RaceRecord | RaceSummary) =>
    holder.replaceChildren(
      panel(
        t("lobby.last"),
        resultsTable(record.standings, session.you?.player),
        reviewLinks(record, session.you?.player),
        el(
          "div",
          { class: "row" },
          playOutButton(record.id, record.standings, session.you?.player),
          csvLink(`rooms/${id}/series.csv`, t("series.csv")),
        ),
      ),
    );
  if (last_race) {
    onModeration(session, () => fetchRecord(last_race).then(showRecord, () => {}), until);
  }
  return holder;
}

export function openLobby(session: Session, until: AbortSignal) {
  const name = el("bdi");
  const lock = el("span", { class: "tag locked" }, icon("lock"), t("lobby.locked"));
  const audience = el("span", { class: "tag" });
  const title = el(
    "div",
    { class: "row spread wide" },
    el("div", { class: "row" }, el("h1", {}, name), lock, audience),
  );
  const dealForm = new DealForm(session, until);
  session.watch(() => {
    setText(name, session.room.options.title ?? t("lobby.title"));
    setText(audience, t("watching", { count: session.watching }));
    lock.hidden = !session.room.locked;
    audience.hidden = session.watching === 0;
  }, until);
  if (session.you && session.room.traits.joined_by !== "nobody") {
    title.append(el("div", { class: "row" }, reactionButton(session, until), leaveButton(session)));
  }
  const screen = sheet(
    "lobby",
    title,
    el(
      "div",
      { class: "stack" },
      seatsPanel(session, until, readiness(session, dealForm, until)),
      session.you
        ? session.you.invite && invitePanel(session, until)
        : publicInvite(session, until),
      offersPass(session) && panel(t("pass.title"), ...roomPass(session, until)),
    ),
    rulesPanel(session, dealForm, until),
    lastResults(session, until),
  );
  show(t("lobby.title"), screen);
}
