/** What the home page shows of the visitor's own play. */

import { button, type Child, el, redraw } from "../../dom.ts";
import { api } from "../../net/api.ts";
import { followInbox } from "../../net/inbox.ts";
import type { Answer, DailyOverview, Games, Standing } from "../../net/messages.ts";
import { preferences } from "../../preferences.ts";
import { isClean, outcomeText } from "../../race-view/results-table.ts";
import { nameElement, resultTimeText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { panel } from "../../ui/page.ts";
import { clubEntries } from "../club-ways.ts";
import { hasBegun, placeText, streakText } from "../daily/outcome.ts";
import { enterDaily } from "../go-to.ts";
import { withGrade } from "../grades.ts";
import type { NameField } from "../name-field.ts";
import { type OwnGame, ownGames } from "../own-games.ts";
import { suitPips } from "../suit-picker.ts";

function entry(heading: Child, detail: string, way: HTMLElement) {
  return el("li", {}, el("div", {}, heading, el("small", {}, detail)), way);
}

function resultText(standing: Standing) {
  const time = resultTimeText(standing.time_ms ?? 0);
  const won = t(isClean(standing) ? "result.won_clean" : "result.won", { time });
  return standing.status === "won" ? won : outcomeText(standing);
}

function gameEntry({ path, title, state, isUrgent }: OwnGame) {
  const way = { class: isUrgent ? "button primary" : "button", href: path };
  const heading = el("b", {}, el("bdi", {}, title));
  return entry(heading, state, el("a", { ...way, "data-action": "resume" }, t("games.go")));
}

function answerEntry({ result, beats_you }: Answer) {
  const verdict = t(beats_you ? "answers.better" : "answers.worse");
  const way = el("a", { href: `races/${result.race}` }, t("results.title"));
  return entry(nameElement(result), `${resultText(result)} · ${verdict}`, way);
}

function dailyEntry(
  overview: DailyOverview,
  { suits, entrants, grade, you }: DailyOverview["deals"][number],
  name: NameField,
) {
  const heading = el("b", { class: "row" }, t("suits", { count: suits }), suitPips(suits));
  if (you) {
    const way = el("a", { href: `daily?suits=${suits}` }, t("daily.leaderboard"));
    return entry(
      heading,
      `${resultText(you)} · ${placeText({ ...you, percentile: null }, entrants)}`,
      way,
    );
  }
  const isBegun = hasBegun(overview, suits);
  const enter = name.before(() => enterDaily(suits));
  const play = button(`daily-${suits}`, t(isBegun ? "daily.resume" : "daily.play"), enter);
  const played = entrants > 0 ? t("daily.entrants", { count: entrants }) : t("daily.not_played");
  return entry(heading, withGrade(grade, isBegun ? t("daily.under_way") : played), play);
}

export class OwnPanels {
  #games = el("ul", { class: "listings games" });
  #answers = el("ul", { class: "listings answers" });
  #dailies = el("div", { class: "stack" });
  #clubs = el("ul", { class: "listings clubs" });
  clubs = panel(t("nav.clubs"), this.#clubs);
  games = panel(t("games.title"), this.#games);
  answers = panel(t("answers.title"), this.#answers);
  dailies = panel(t("daily.title"), this.#dailies);
  #name;
  #isPlayer;

  constructor(name: NameField, isPlayer: boolean) {
    this.#name = name;
    this.#isPlayer = isPlayer;
  }

  /** The first answer comes over HTTP, so that the page is drawn whole and at once. */
  async followGames() {
    this.games.hidden = true;
    if (this.#isPlayer) {
      this.#showGames(await api("me/games"));
      followInbox((inbox) => this.#showGames(inbox));
    }
  }

  #showGames(answer: Games) {
    const games = ownGames(answer);
    this.games.hidden = games.length === 0;
    redraw(this.#games, games, () => games.map(gameEntry));
  }

  async refreshClubs() {
    const { suits } = preferences;
    const { clubs } = this.#isPlayer ? await api(`me/clubs?suits=${suits}`) : { clubs: [] };
    this.clubs.hidden = clubs.length === 0;
    redraw(this.#clubs, [clubs, suits], () => clubEntries(clubs, suits));
  }

  async refreshResults() {
    const [overview, { answers }] = await Promise.all([
      api("daily"),
      this.#isPlayer ? api("me/answers") : { answers: [] },
    ]);
    this.answers.hidden = answers.length === 0;
    redraw(this.#answers, answers, () => answers.map(answerEntry));
    const { attempts, deals, streak } = overview;
    redraw(this.#dailies, [attempts, deals, streak], () => [
      streak > 0 ? el("b", { class: "streak" }, streakText(overview)) : t("daily.text"),
      el("ul", { class: "listings" }, ...deals.map((one) => dailyEntry(overview, one, this.#name))),
    ]);
  }
}
