/** A tournament on a large screen. It takes no seat, and shows nothing that only the host knows. */

import { el, setText } from "../../dom.ts";
import { pass } from "../../net/api.ts";
import type { TournamentFeed } from "../../net/tournament-feed.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { showBanner } from "../../ui/banner.ts";
import { header, show } from "../../ui/page.ts";
import { stayAwake } from "../../ui/wake-lock.ts";
import { summaryText } from "./about.ts";
import { stageClock } from "./clock.ts";
import { showEnding } from "./connect.ts";
import { publicInvite } from "./invite.ts";
import { podium } from "./podium.ts";
import { liveRows, Rows } from "./rows.ts";

const NAMES_SHOWN = 30;
const PLACES_SHOWN = 10;

export function openProjector(feed: TournamentFeed) {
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
