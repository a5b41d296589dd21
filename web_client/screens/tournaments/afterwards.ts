/** Once a tournament is over: how it went, its results to pass on, and the way to the next. */

import { button, el, redraw } from "../../dom.ts";
import { api, sharedUrl, siteUrl } from "../../net/api.ts";
import type { Tournament } from "../../net/messages.ts";
import type { TournamentFeed } from "../../net/tournament-feed.ts";
import { isolated, nameText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { fromAddress } from "../../ui/address.ts";
import { shareOrCopy } from "../../ui/clipboard.ts";
import { csvLink } from "../../ui/csv-link.ts";
import { confirmFirst } from "../../ui/dialog.ts";
import { attempt, reportRefusal } from "../../ui/toast.ts";

const ROWS_IN_A_CHAT = 10;
const MEDALS = ["🥇", "🥈", "🥉"];

function chatText({ id, name, table, entrants }: Tournament) {
  const lines = table.slice(0, ROWS_IN_A_CHAT).map((row) => {
    const place = (row.points > 0 && MEDALS[row.place - 1]) || `${row.place}.`;
    return `${place} ${nameText(row)}: ${t("points", { count: row.points })}`;
  });
  const heading = `${isolated(name)} · ${t("entrants", { count: entrants })}`;
  const more = entrants > lines.length ? [t("and_more", { count: entrants - lines.length })] : [];
  return [heading, ...lines, ...more, sharedUrl(`t/${id}`)].join("\n");
}

/** Another tournament of the series, with the invite that brought the visitor to this one. */
function seriesUrl(id: string) {
  const url = siteUrl(`t/${id}`);
  const invite = fromAddress("invite");
  if (invite) {
    url.searchParams.set("invite", invite);
  }
  return url.href;
}

export function previousLink(feed: TournamentFeed, until: AbortSignal) {
  const line = el("p", { class: "aside" });
  feed.watch(() => {
    const { previous } = feed.view;
    line.hidden = !previous;
    redraw(line, previous, () => [
      previous &&
        el("a", { href: seriesUrl(previous), "data-action": "previous" }, t("tournament.previous")),
    ]);
  }, until);
  return line;
}

/** Whoever played in this one is entered in the next. */
async function goToNext(feed: TournamentFeed) {
  const { next, access, you } = feed.view;
  const id = next ?? (await feed.post("again")).id;
  const open = () => location.assign(seriesUrl(id));
  try {
    if (you) {
      await api(`tournaments/${id}/join`, { invite: access.invite });
    }
    open();
  } catch (error) {
    const [title, label] = [t("tournament.not_joined"), t("tournaments.open")];
    reportRefusal(error, (text) => confirmFirst({ title, text, action: "see-next", label }, open));
  }
}

function parts(feed: TournamentFeed) {
  const { view } = feed;
  const { id, you, next, access, cancelled_by, entrants } = view;
  const nextLabel = you ? "tournament.join_next" : "tournament.see_next";
  const goOn = attempt(() => goToNext(feed));
  const place = you && {
    place: you.place,
    count: entrants,
    points: t("points", { count: you.points }),
  };
  return [
    cancelled_by && el("p", {}, t(`tournament.cancelled.${cancelled_by}`)),
    !cancelled_by && place && el("p", { class: "own-place" }, t("you.placed", place)),
    el(
      "div",
      { class: "row centre" },
      (next || access.is_host) &&
        button("again", t(next ? nextLabel : "tournament.again"), goOn, { class: "primary" }),
      feed.hasPoints &&
        button("share-results", t("tournament.share"), () => shareOrCopy(chatText(feed.view))),
      !next &&
        !access.is_host &&
        el("a", { class: "button", href: "tournaments" }, t("tournaments.more")),
    ),
    el(
      "div",
      { class: "row centre aside" },
      feed.hasPoints && csvLink(`tournaments/${id}/table.csv`, t("review.csv")),
      you?.latest_race && el("a", { href: `races/${you.latest_race}` }, t("you.last_game")),
    ),
  ];
}

export function afterwards(feed: TournamentFeed, until: AbortSignal) {
  const part = el("div", { class: "stack" });
  feed.watch(() => {
    const { phase, you, next, entrants } = feed.view;
    part.hidden = !feed.isOver;
    redraw(part, feed.isOver && [phase, you, next, entrants], () =>
      feed.isOver ? parts(feed) : [],
    );
  }, until);
  return part;
}
