/** The home page: a newcomer is shown the ways to play, and one who returns their own games first. */

import { cardPicture } from "../../board/card-picture.ts";
import { button, el, icon } from "../../dom.ts";
import { api } from "../../net/api.ts";
import { prefer, preferences } from "../../preferences.ts";
import { isolated, LEVELS } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { field, select } from "../../ui/fields.ts";
import { sheet, show } from "../../ui/page.ts";
import { poll } from "../../ui/repeat.ts";
import { botRace, enterDaily, enterRoom } from "../go-to.ts";
import { gradePicker } from "../grades.ts";
import { NameField } from "../name-field.ts";
import { suitPicker } from "../suit-picker.ts";
import { hostSprint } from "../tournament-ways.ts";
import { listedTournaments } from "./listed-tournaments.ts";
import { OwnPanels } from "./own-panels.ts";
import { publicRooms } from "./public-rooms.ts";
import { recoveryOffer } from "./recovery-offer.ts";

const ROOMS_EVERY_MS = 5000;
const RESULTS_EVERY_MS = 30_000;

const WAYS: {
  way: "create" | "match" | "bot" | "today" | "sprint";
  picture: string;
  enter: (suits: number) => Promise<void>;
}[] = [
  { way: "create", picture: "friends", enter: (suits) => enterRoom("rooms", { suits }) },
  { way: "match", picture: "bolt", enter: (suits) => enterRoom("match", { suits }) },
  { way: "bot", picture: "bot", enter: botRace },
  { way: "today", picture: "calendar", enter: (suits) => enterDaily(suits, "?ready") },
  { way: "sprint", picture: "cup", enter: hostSprint },
];

function hero() {
  return el(
    "section",
    { class: "hero" },
    cardPicture("-- KS QH JC TD", "fan"),
    el("h1", {}, t("home.title")),
    el("p", {}, t("home.text")),
    el("a", { href: "learn", "data-action": "learn" }, t("home.learn")),
  );
}

function tiles(name: NameField) {
  const buttons = WAYS.map(({ way, picture, enter }) => {
    const words = [el("b", {}, t(`home.${way}`)), el("small", {}, t(`home.${way}.text`))];
    const go = name.before(() => enter(preferences.suits));
    return button(way, [icon(picture), ...words], go, { class: "way" });
  });
  return el("div", { class: "ways" }, ...buttons);
}

function choices(name: NameField) {
  const levels = LEVELS.map((level) => [level, t(`bot.level.${level}`)] as [string, string]);
  const level = select("level", levels, preferences.botLevel, (botLevel) => prefer({ botLevel }));
  const grade = gradePicker(preferences.practiceGrade, (practiceGrade) =>
    prefer({ practiceGrade }),
  );
  const practise = name.before(() =>
    enterRoom("practice", { suits: preferences.suits, grade: preferences.practiceGrade }),
  );
  return el(
    "section",
    { class: "panel", "aria-label": t("home.play") },
    suitPicker(preferences.suits, (suits) => prefer({ suits })),
    el(
      "div",
      { class: "fields to-the-foot" },
      name.element,
      field(t("bot.level"), level),
      field(t("home.practice_grade"), grade),
      button("practise", t("home.practise"), practise),
    ),
    el("a", { href: "rules" }, t("how.title")),
  );
}

export async function open() {
  const { player } = await api("me");
  const name = new NameField(player);
  const own = new OwnPanels(name, player !== null);
  const rooms = publicRooms(name);
  const tournaments = listedTournaments();
  const refreshRooms = () => Promise.all([own.refreshClubs(), rooms.refresh()]);
  const refreshResults = () => Promise.all([own.refreshResults(), tournaments.refresh()]);
  const [offer] = await Promise.all([
    player && recoveryOffer(player.id),
    own.followGames(),
    refreshRooms(),
    refreshResults(),
  ]);
  poll(refreshRooms, ROOMS_EVERY_MS);
  poll(refreshResults, RESULTS_EVERY_MS);

  const start = el("div", { class: "stack" }, tiles(name), choices(name));
  if (player) {
    const welcome = t("home.welcome", { name: isolated(player.name) });
    const ownPlay = el(
      "div",
      { class: "stack" },
      own.games,
      own.dailies,
      own.clubs,
      offer,
      own.answers,
    );
    start.append(tournaments.element, rooms.element);
    show("", sheet("home", el("h1", { class: "wide" }, welcome), ownPlay, start));
  } else {
    const transfer = el("a", { class: "wide transfer", href: "transfer" }, t("home.transfer"));
    const open = el("div", { class: "stack" }, tournaments.element, rooms.element);
    show("", sheet("home", hero(), start, own.dailies, open, transfer));
  }
}
