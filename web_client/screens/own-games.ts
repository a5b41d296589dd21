/** The visitor's games under way and recent rooms, in words. */

import type { Games, GameUnderWay, RecentRoom, TournamentListing } from "../net/messages.ts";
import { dayText, isolated, kindText } from "../text/format.ts";
import { t } from "../text/text.ts";
import { whenText } from "./tournament-ways.ts";

export type OwnGame = {
  path: string;
  title: string;
  state: string;
  /** Its clock runs, or others wait. */
  isUrgent: boolean;
};

function ofGame({
  room,
  tournament,
  kind,
  suits,
  date,
  title,
  playing,
  clock_waits,
}: GameUnderWay) {
  const parts = [
    title ? isolated(title) : kindText(kind),
    date && dayText(date),
    t("suits", { count: suits }),
  ];
  const whilePlaying = clock_waits ? "games.paused" : "games.running";
  return {
    path: tournament ? `t/${tournament}` : `r/${room}`,
    title: parts.filter(Boolean).join(" · "),
    state: t(playing ? whilePlaying : "games.others_play"),
    isUrgent: playing && !clock_waits,
  };
}

function ofRoom({ room, suits, title, seated, is_rematch, waits_for_you }: RecentRoom) {
  const waiting = t(is_rematch ? "games.rematch" : "games.ready");
  return {
    path: `r/${room}`,
    title: `${title ? isolated(title) : t("games.room")} · ${t("suits", { count: suits })}`,
    state: waits_for_you ? waiting : t("games.seated", { count: seated }),
    isUrgent: waits_for_you,
  };
}

function ofTournament(listing: TournamentListing) {
  const title = `${isolated(listing.name)} · ${t("suits", { count: listing.suits })}`;
  return { path: `t/${listing.id}`, title, state: whenText(listing), isUrgent: false };
}

/** The urgent ones come first. */
export function ownGames({ games, rooms, tournaments }: Games): OwnGame[] {
  const between = tournaments.filter(({ id }) => !games.some((game) => game.tournament === id));
  const all = [...games.map(ofGame), ...between.map(ofTournament), ...rooms.map(ofRoom)];
  return all.sort((a, b) => Number(b.isUrgent) - Number(a.isUrgent));
}
