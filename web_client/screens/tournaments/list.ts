/** The tournaments that a visitor is in, can join or has hosted. */

import { button, el, redraw } from "../../dom.ts";
import { api } from "../../net/api.ts";
import type { TournamentListing } from "../../net/messages.ts";
import { preferences } from "../../preferences.ts";
import { t } from "../../text/text.ts";
import { panel, sheet, show } from "../../ui/page.ts";
import { poll } from "../../ui/repeat.ts";
import { attempt } from "../../ui/toast.ts";
import { hostSprint, tournamentEntry } from "../tournament-ways.ts";

const REFRESH_MS = 10_000;

function listPanel(title: string, listings: TournamentListing[]) {
  const list = el("ul", { class: "listings" }, ...listings.map(tournamentEntry));
  return listings.length > 0 && panel(title, list);
}

export async function open() {
  const { player } = await api("me");
  const hosted = player ? (await api(`players/${player.id}/tournaments`)).hosted : [];
  const lists = el("div", { class: "stack" });

  async function refresh() {
    const [{ tournaments: listed }, games] = await Promise.all([
      api("tournaments"),
      api("me/games"),
    ]);
    const own = games.tournaments;
    const others = listed.filter(({ id }) => !own.some((each) => each.id === id));
    redraw(lists, [own, others], () => [
      listPanel(t("tournaments.own"), own),
      listPanel(t("tournaments.listed"), others),
      listed.length === 0 &&
        panel(t("tournaments.listed"), el("p", { class: "aside" }, t("tournaments.none"))),
      listPanel(t("tournaments.hosted"), hosted),
    ]);
  }

  await refresh();
  poll(refresh, REFRESH_MS);
  const create = {
    class: "button primary",
    href: "tournaments/new",
    "data-action": "new-tournament",
  };
  const sprint = attempt(() => hostSprint(preferences.suits));
  const ways = el(
    "div",
    { class: "row" },
    el("a", create, t("tournaments.new")),
    button("sprint", t("home.sprint"), sprint),
  );
  const title = t("nav.tournaments");
  show(
    title,
    sheet(
      "narrow tournaments",
      el("h1", {}, title),
      el("p", {}, t("tournaments.text")),
      ways,
      lists,
    ),
  );
}
