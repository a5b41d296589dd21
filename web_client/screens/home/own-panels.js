/** What the home page shows of the visitor's own play. */

import { button, el, redraw } from "../../dom.js";
import { api } from "../../net/api.js";
import { preferences } from "../../preferences.js";
import { isClean, outcomeText } from "../../race-view/results-table.js";
import { nameElement, resultTimeText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { panel } from "../../ui/page.js";
import { clubEntries } from "../club-ways.js";
import { hasBegun, placeText, streakText } from "../daily/outcome.js";
import { enterDaily } from "../go-to.js";
import { withGrade } from "../grades.js";
import { ownGames } from "../own-games.js";
import { suitPips } from "../suit-picker.js";

/** @import {Child} from "../../dom.js" */
/** @import {Answer, DailyOverview, Standing} from "../../net/messages.js" */
/** @import {NameField} from "../name-field.js" */
/** @import {OwnGame} from "../own-games.js" */

/**
 * @param {Child} heading
 * @param {string} detail
 * @param {HTMLElement} way
 */
function entry(heading, detail, way) {
  return el("li", {}, el("div", {}, heading, el("small", {}, detail)), way);
}

/** @param {Standing} standing */
function resultText(standing) {
  const time = resultTimeText(standing.time_ms ?? 0);
  const won = t(isClean(standing) ? "result.won_clean" : "result.won", { time });
  return standing.status === "won" ? won : outcomeText(standing);
}

/** @param {OwnGame} game */
function gameEntry({ path, title, state, isUrgent }) {
  const way = { class: isUrgent ? "button primary" : "button", href: path };
  const heading = el("b", {}, el("bdi", {}, title));
  return entry(heading, state, el("a", { ...way, "data-action": "resume" }, t("games.go")));
}

/** @param {Answer} answer */
function answerEntry({ result, beats_you }) {
  const verdict = t(beats_you ? "answers.better" : "answers.worse");
  const way = el("a", { href: `races/${result.race}` }, t("results.title"));
  return entry(nameElement(result), `${resultText(result)} · ${verdict}`, way);
}

/**
 * @param {DailyOverview} overview
 * @param {DailyOverview["deals"][number]} deal
 * @param {NameField} name
 */
function dailyEntry(overview, { suits, entrants, grade, you }, name) {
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

  /**
   * @param {NameField} name
   * @param {boolean} isPlayer
   */
  constructor(name, isPlayer) {
    this.#name = name;
    this.#isPlayer = isPlayer;
  }

  async refreshGames() {
    const { suits } = preferences;
    const [games, { clubs }] = await Promise.all([
      this.#isPlayer ? api("me/games").then(ownGames) : [],
      this.#isPlayer ? api(`me/clubs?suits=${suits}`) : { clubs: [] },
    ]);
    this.clubs.hidden = clubs.length === 0;
    redraw(this.#clubs, [clubs, suits], () => clubEntries(clubs, suits));
    this.games.hidden = games.length === 0;
    redraw(this.#games, games, () => games.map(gameEntry));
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
