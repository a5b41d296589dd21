/** A tournament, for whoever isn't at the cards. */

import { el, redraw, setText } from "../../dom.js";
import { isolated } from "../../text/format.js";
import { t } from "../../text/text.js";
import { markSection } from "../../ui/navigation.js";
import { sheet, show } from "../../ui/page.js";
import { stayAwake } from "../../ui/wake-lock.js";
import { holdNotes } from "../holds.js";
import { rulesPanel, startLine, summaryText } from "./about.js";
import { afterwards, previousLink } from "./afterwards.js";
import { stageClock } from "./clock.js";
import { heatsPanel } from "./heats.js";
import { hostControls } from "./host-controls.js";
import { invitePanel } from "./invite.js";
import { leadersBoards } from "./leaders-boards.js";
import { ownPart } from "./own-part.js";
import { podium } from "./podium.js";
import { Standings } from "./standings.js";

/** @import {Visit} from "./tournament.js" */

/**
 * @param {Visit["feed"]} feed
 * @param {AbortSignal} until
 */
function ownHolds(feed, until) {
  const part = el("div", { class: "hold-notes" });
  feed.watch(() => {
    const { you, phase } = feed.view;
    redraw(part, [you?.held, phase], () => [you?.held && holdNotes(you.latest_race)]);
  }, until);
  return part;
}

/**
 * @param {Visit["feed"]} feed
 * @param {AbortSignal} until
 */
function bannedHostNote(feed, until) {
  const note = el("p", { class: "announcement" }, t("tournament.host_is_banned"));
  feed.watch(() => {
    note.hidden = !feed.view.host_is_banned || feed.isOver;
  }, until);
  return note;
}

/**
 * @param {Visit} visit
 * @param {AbortSignal} until
 */
export function openHall(visit, until) {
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
