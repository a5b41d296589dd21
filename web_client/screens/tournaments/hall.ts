/** A tournament, for whoever isn't at the cards. */

import { el, redraw, setText } from "../../dom.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { markSection } from "../../ui/navigation.ts";
import { sheet, show } from "../../ui/page.ts";
import { stayAwake } from "../../ui/wake-lock.ts";
import { holdNotes } from "../holds.ts";
import { rulesPanel, startLine, summaryText } from "./about.ts";
import { afterwards, previousLink } from "./afterwards.ts";
import { stageClock } from "./clock.ts";
import { heatsPanel } from "./heats.ts";
import { hostControls } from "./host-controls.ts";
import { invitePanel } from "./invite.ts";
import { leadersBoards } from "./leaders-boards.ts";
import { ownPart } from "./own-part.ts";
import { podium } from "./podium.ts";
import { Standings } from "./standings.ts";
import type { Visit } from "./tournament.ts";

function ownHolds(feed: Visit["feed"], until: AbortSignal) {
  const part = el("div", { class: "hold-notes" });
  feed.watch(() => {
    const { you, phase } = feed.view;
    redraw(part, [you?.held, phase], () => [you?.held && holdNotes(you.latest_race)]);
  }, until);
  return part;
}

function bannedHostNote(feed: Visit["feed"], until: AbortSignal) {
  const note = el("p", { class: "announcement" }, t("tournament.host_is_banned"));
  feed.watch(() => {
    note.hidden = !feed.view.host_is_banned || feed.isOver;
  }, until);
  return note;
}

export function openHall(visit: Visit, until: AbortSignal) {
  const { feed } = visit;
  const name = el("bdi");
  const summary = el("p", { class: "outline" });
  feed.watch(() => {
    setText(name, feed.view.name);
    setText(summary, summaryText(feed.view));
  }, until);
  const title = el("h1", { tabindex: -1 }, name);
  const marquee = el(
    "section",
    { class: "marquee wide" },
    el("div", {}, title, summary),
    stageClock(feed, until),
    startLine(feed, until),
    podium(feed, until),
  );
  const now = el(
    "section",
    { class: "panel now" },
    bannedHostNote(feed, until),
    ownPart(visit, until),
    afterwards(feed, until),
    previousLink(feed, until),
  );
  const screen = sheet(
    "hall",
    marquee,
    leadersBoards(feed, until),
    el(
      "div",
      { class: "stack" },
      now,
      ownHolds(feed, until),
      hostControls(feed, until),
      new Standings(feed, until).element,
    ),
    el(
      "div",
      { class: "stack" },
      heatsPanel(feed, until),
      invitePanel(feed, until),
      rulesPanel(feed, until),
    ),
  );
  show(isolated(feed.view.name), screen);
  markSection("tournaments");
  title.focus();
  if (feed.view.you && feed.view.phase !== "scheduled" && !feed.isOver) {
    stayAwake(until); // a phone that locks in a break would miss the next round
  }
}
