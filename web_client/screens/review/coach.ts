/** The review of one player's game: the chance, the costliest moments, and each on the board. */

import { moveText } from "../../board/move-text.ts";
import { button, type Child, el, fill, redraw, setText } from "../../dom.ts";
import { boardsOf } from "../../game/replay.ts";
import { api, siteUrl } from "../../net/api.ts";
import type { FinishedReview, Hint, Moment, RaceRecord, Standing } from "../../net/messages.ts";
import { nameText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { countFromAddress, fromAddress, keepInAddress } from "../../ui/address.ts";
import { select } from "../../ui/fields.ts";
import { sheet, show } from "../../ui/page.ts";
import { reportRefusal } from "../../ui/toast.ts";
import { analysisOf } from "./analysis.ts";
import { ChanceChart } from "./chance-chart.ts";
import { betterText, costText, explanation, summaryOf } from "./coach-words.ts";
import { branchOf, LinePlayer } from "./line-player.ts";
import { backButton, recordOf } from "./review.ts";
import { untilDone } from "./until-done.ts";

class ReviewScreen {
  readonly player;
  readonly stage;
  report = el("div", { class: "stack", role: "status" });
  chapters = el("div", { class: "chapters" });
  caption = el("div", { class: "commentary", "aria-live": "polite" });
  #moments: Moment[] = [];
  #chart: ChanceChart | null = null;
  /** "game", "still", or a moment's number from 1. */
  #chapter = "game";
  /** How many of the game's actions lead to the shown line, unless that is the game itself. */
  #branchesAt = 0;
  #openings = 0;
  #record;
  #standing;
  #isOwn;
  #game;
  #boards;

  constructor(record: RaceRecord, standing: Standing, isOwn: boolean) {
    const { player } = standing;
    this.#record = record;
    this.#standing = standing;
    this.#isOwn = isOwn;
    this.#game = { player, actions: record.actions[player].map(([, action]) => action) };
    this.#boards = boardsOf(record.cards, this.#game.actions);
    this.player = new LinePlayer(record.id);
    this.player.moved.listen((move) => {
      keepInAddress({ move: move || null });
      this.#chart?.pointAt(this.#chapter === "game" ? move : this.#branchesAt);
    });
    const { view, counts, offer, controls } = this.player;
    this.stage = el(
      "section",
      { class: "stage", "aria-label": t("review.replay") },
      this.caption,
      el("div", { class: "felt" }, view.element),
      controls,
      el("div", { class: "row spread" }, counts, offer),
    );
  }

  async start(chapter: string | null, move: number) {
    const line = fromAddress("line");
    const isMoment = chapter === null || /^\d$/.test(chapter);
    this.#showGame(isMoment ? 0 : move);
    keepInAddress({ part: chapter, line, move: move || null }); // for a reload while it waits
    if (chapter === "still" && this.#mayAskStill) {
      this.#showStill(move);
    }
    const openings = this.#openings;
    await this.#fetchReview();
    const index = Number(chapter ?? 1) - 1;
    if (this.#moments[index] && this.#openings === openings) {
      this.#showMoment(index, line === "played" ? "played" : "better", move);
    }
  }

  get #mayAskStill() {
    return this.#isOwn && this.#standing.status !== "won";
  }

  async #fetchReview() {
    const bar = el("progress", { max: 1, value: 0, "aria-label": t("coach.working") });
    const status = el("p", {}, t("coach.working"));
    fill(this.report, status, bar);
    const ask = () => api(`races/${this.#record.id}/review`, { player: this.#standing.player });
    try {
      const answer = await untilDone(ask, (pending) => {
        bar.value = "progress" in pending ? pending.progress : 0;
      });
      this.#showReview(answer as FinishedReview);
    } catch (error) {
      const retry = button("retry", t("try_again"), () => this.#fetchReview());
      reportRefusal(error, (text) => fill(this.report, el("p", {}, text), retry));
    }
  }

  #showReview(review: FinishedReview) {
    this.#moments = review.moments;
    this.#chart = new ChanceChart(review);
    this.#chart.picked.listen((count) => this.#showGame(count));
    const isClean = review.decisions > 0 && review.moments.length === 0;
    fill(
      this.report,
      summaryOf(review, this.#standing.status === "won"),
      review.decisions > 0 && this.#chart.element,
      isClean && el("p", {}, t("coach.no_moments")),
    );
    this.#drawChapters();
  }

  #showGame(move: number) {
    const { player, actions } = this.#game;
    this.#open("game", 0, el("h2", {}, t("coach.game")));
    this.player.load({ boards: this.#boards, actions, start: (keep) => ({ player, keep }) }, move);
  }

  #showMoment(index: number, shown: "played" | "better", move = 0) {
    const moment = this.#moments[index];
    const board = this.#boards[moment.action];
    const played = this.#game.actions[moment.action] as Hint;
    const texts = { played: moveText(board, played), better: betterText(board, moment) };
    const choices = (["played", "better"] as const).map((line) => {
      const label = [el("small", {}, t(`coach.${line}`)), texts[line]];
      return button(line, label, () => this.#showMoment(index, line), {
        "aria-pressed": String(line === shown),
      });
    });
    this.#open(
      String(index + 1),
      moment.action,
      el("div", { class: "lines" }, ...choices),
      el("p", {}, t(`coach.why.${moment.why}`)),
    );
    keepInAddress({ line: shown === "played" ? shown : null });
    const further = shown === "played" ? [played] : moment.better;
    this.player.load(branchOf(this.#record.cards, this.#game, moment.action, further), move);
  }

  async #showStill(move = 0) {
    const answer = el("p", {}, t("analysis.working"));
    this.#open("still", this.#game.actions.length, el("h2", {}, t("review.analysis")), answer);
    try {
      const { text, line, keep } = await analysisOf(this.#record, this.#standing.player);
      setText(answer, text);
      if (line && answer.isConnected) {
        this.#branchesAt = keep;
        this.player.load(line, move);
      }
    } catch (error) {
      reportRefusal(error, (text) => setText(answer, text));
    }
  }

  #open(chapter: string, branchesAt: number, ...caption: HTMLElement[]) {
    this.#chapter = chapter;
    this.#branchesAt = branchesAt;
    keepInAddress({ part: chapter, line: null });
    this.#openings += 1;
    redraw(this.caption, this.#openings, () => caption);
    this.#drawChapters();
  }

  #drawChapters() {
    const entry = (chapter: string, label: Child[], showIt: () => unknown) => {
      const choose = () => {
        showIt();
        this.stage.scrollIntoView({ block: "nearest" });
      };
      const isOpen = String(chapter === this.#chapter);
      return button(`part-${chapter}`, label, choose, { "aria-pressed": isOpen });
    };
    const moments = this.#moments.map((moment, index) => {
      const label = [
        el("span", { class: "number" }, String(index + 1)),
        t("coach.moment", { move: moment.action + 1 }),
        el("small", {}, costText(moment)),
      ];
      return entry(String(index + 1), label, () => this.#showMoment(index, "better"));
    });
    redraw(this.chapters, [this.#chapter, moments.length], () => [
      moments.length > 0 && el("h2", {}, t("coach.moments")),
      ...moments,
      entry("game", [t("coach.game")], () => this.#showGame(0)),
      this.#mayAskStill && entry("still", [t("review.analysis")], () => this.#showStill()),
    ]);
  }
}

function playerPicker({ id, standings }: RaceRecord, shown: Standing) {
  const names = standings.map((each) => [each.player, nameText(each)] as [string, string]);
  const picker = select("player", names, shown.player, (player) =>
    location.replace(siteUrl(`races/${id}/review?player=${player}`)),
  );
  picker.ariaLabel = t("coach.whose");
  return standings.length > 1 && picker;
}

export async function open(raceId: string) {
  const [record, { player }] = await Promise.all([recordOf(raceId), api("me")]);
  const { standings } = record;
  const standing =
    standings.find((each) => each.player === (fromAddress("player") ?? player?.id)) ??
    standings.find((each) => each.place === 1) ??
    standings[0];
  const isOwn = standing.player === player?.id && !standing.ghost;
  const review = new ReviewScreen(record, standing, isOwn);
  const title = isOwn ? t("coach.title.own") : t("coach.title", { name: nameText(standing) });
  const top = el(
    "div",
    { class: "row spread wide" },
    el("h1", {}, title),
    el("div", { class: "row" }, playerPicker(record, standing), backButton(raceId)),
  );
  const notes = el("section", { class: "panel" }, review.report, review.chapters, explanation());
  show(title, sheet("coach", top, notes, review.stage));
  keepInAddress({ player: standing.player });
  review.start(fromAddress("part"), countFromAddress("move") ?? 0);
}
