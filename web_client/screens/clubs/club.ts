/** A club's page. */

import { button, el, redraw, setText } from "../../dom.ts";
import { api, RefusedError } from "../../net/api.ts";
import type { ClubPage } from "../../net/messages.ts";
import { sharedRoot } from "../../net/shared-root.ts";
import { isolated, monthText, nameElement } from "../../text/format.ts";
import { language, t } from "../../text/text.ts";
import { fromAddress, keepInAddress } from "../../ui/address.ts";
import { markSection } from "../../ui/navigation.ts";
import { panel, sheet, show } from "../../ui/page.ts";
import { poll } from "../../ui/repeat.ts";
import { reportRefusal } from "../../ui/toast.ts";
import { happeningEntries } from "../club-ways.ts";
import { goTo } from "../go-to.ts";
import { waysToInvite } from "../hosting/invitation.ts";
import { showFailure } from "../notice.ts";
import { suitPicker, suitsInAddress } from "../suit-picker.ts";
import { dailyPanel, seasonPanel } from "./tables.ts";

const REFRESH_MS = 10_000;

function playPanel({ id, happenings }: ClubPage, suits: number) {
  const entries = happeningEntries(happenings);
  const cup = { class: "button", href: `tournaments/new?club=${id}`, "data-action": "new-cup" };
  return panel(
    t("club.together"),
    entries.length > 0 && el("ul", { class: "listings" }, ...entries),
    el(
      "div",
      { class: "row" },
      button("new-race", t("club.new_race"), goTo(`clubs/${id}/rooms`, { suits })),
      el("a", cup, t("tournaments.new")),
    ),
    el("p", { class: "aside" }, t("club.together.text")),
  );
}

function honours({ champions, winners }: ClubPage) {
  const months = champions.map((each) => {
    const tie = each.firsts > 1 ? ` · ${t("club.firsts", { count: each.firsts })}` : "";
    const facts = `${monthText(each.month)} · ${t("points", { count: each.points })}${tie}`;
    return el("li", {}, el("div", {}, nameElement(each), el("small", {}, facts)));
  });
  const cups = winners.map((each) => {
    const day = new Date(each.ended_at).toLocaleDateString(language);
    const facts = el("small", {}, el("bdi", {}, each.title), ` · ${day}`);
    const way = el("a", { href: `t/${each.tournament}` }, t("results.title"));
    return el("li", {}, el("div", {}, nameElement(each), facts), way);
  });
  return [
    months.length > 0 && panel(t("club.champions"), el("ul", { class: "listings" }, ...months)),
    cups.length > 0 && panel(t("club.winners"), el("ul", { class: "listings winners" }, ...cups)),
  ];
}

export async function open(id: string) {
  const [{ player }, root] = await Promise.all([api("me"), sharedRoot()]);
  if (!player) {
    throw new RefusedError({ code: "not_found", reason: "no_such_club", message: "" });
  }
  const own = player.id;
  const name = el("bdi");
  const members = el("a", { href: `c/${id}/members`, "data-action": "members" });
  const [daily, season, play, invite, past] = Array.from({ length: 5 }, () =>
    el("div", { class: "stack club-part" }),
  );
  const typedMonth = fromAddress("month") ?? "";
  let choice = {
    suits: suitsInAddress(),
    month: /^\d{4}-(0[1-9]|1[0-2])$/.test(typedMonth) ? typedMonth : "",
    isWhole: fromAddress("all") !== null,
  };

  async function refresh() {
    const asked = choice;
    const { suits, isWhole } = asked;
    const club = await api(`clubs/${id}/page?suits=${suits}`);
    const month = asked.month < club.season.month ? asked.month : "";
    const [day, table] = await Promise.all([
      isWhole ? api(`clubs/${id}/daily/${suits}`) : club.daily,
      isWhole || month ? api(`clubs/${id}/season/${suits}?month=${month}`) : club.season,
    ]);
    if (asked !== choice) {
      return;
    }
    const showing = { club, suits, own, choose };
    keepInAddress({ suits, month, all: isWhole ? 1 : null });
    setText(name, club.name);
    setText(members, t("club.members", { count: club.members }));
    redraw(daily, [suits, day, club.unplaced], () => [dailyPanel(showing, day)]);
    redraw(season, [suits, table], () => [seasonPanel(showing, table)]);
    redraw(play, [suits, club.happenings], () => [playPanel(club, suits)]);
    redraw(past, [club.champions, club.winners], () => honours(club));
    redraw(invite, club.invite, () => [
      panel(t("invite.title"), ...waysToInvite({ route: "cj", invite: club.invite, root })),
    ]);
    invite.classList.toggle("urgent", club.members === 1);
  }

  function choose(changes: Partial<typeof choice>) {
    choice = { ...choice, ...changes };
    refresh().catch(reportRefusal);
  }

  await refresh();
  // One who has been removed meanwhile is told so, and not that the page is out of date.
  const unlessShutOut = (error: Partial<RefusedError>) =>
    error.refusal?.reason === "no_such_club" ? showFailure(error) : Promise.reject(error);
  poll(() => refresh().catch(unlessShutOut), REFRESH_MS);
  const screen = sheet(
    "club",
    el("div", { class: "row spread wide" }, el("h1", {}, name), members),
    el(
      "div",
      { class: "stack" },
      suitPicker(choice.suits, (suits) => choose({ suits })),
      daily,
      season,
    ),
    el("div", { class: "stack" }, play, past, invite),
  );
  show(isolated(name.textContent ?? ""), screen);
  markSection("clubs");
}
