/** A tournament on a large screen. It takes no seat, and shows nothing that only the host knows. */

import { el, setText } from "../../dom.js";
import { pass } from "../../net/api.js";
import { isolated } from "../../text/format.js";
import { t } from "../../text/text.js";
import { showBanner } from "../../ui/banner.js";
import { header, show } from "../../ui/page.js";
import { stayAwake } from "../../ui/wake-lock.js";
import { summaryText } from "./about.js";
import { stageClock } from "./clock.js";
import { showEnding } from "./connect.js";
import { publicInvite } from "./invite.js";
import { podium } from "./podium.js";
import { liveRows, Rows } from "./rows.js";

/** @import {TournamentFeed} from "../../net/tournament-feed.js" */

const NAMES_SHOWN = 30;
const PLACES_SHOWN = 10;

/** @param {TournamentFeed} feed */
export function openProjector(feed) {
  stayAwake(new AbortController().signal);
  const name = el("bdi");
  const summary = el("p", { class: "outline" });
  const caption = el("h2");
  const rows = new Rows();
  const marquee = el(
    "section",
    { class: "marquee" },
    el("div", {}, el("h1", {}, name), summary),
    stageClock(feed),
    podium(feed),
    publicInvite(feed),
  );
  const back = !pass && el("a", { href: `t/${feed.view.id}` }, t("tournament.page"));
  const main = el("main", {}, marquee, el("section", { class: "stack" }, caption, rows.element));
  show(isolated(feed.view.name), el("div", { class: "projector" }, header(back), main));
  feed.watch(() => {
    const { view, socket } = feed;
    const isScored = feed.hasPoints || view.projected !== null;
    const count = t("entrants", { count: view.entrants });
    setText(name, view.name);
    setText(summary, summaryText(view));
    setText(caption, view.projected ? `${count} · ${t("tournament.if_ended")}` : count);
    rows.show(liveRows(view).rows.slice(0, isScored ? PLACES_SHOWN : NAMES_SHOWN), { isScored });
    showBanner(socket.status === "reconnecting" ? t("reconnecting") : "");
    if (socket.hasEnded) {
      showEnding(socket);
    }
  });
}
