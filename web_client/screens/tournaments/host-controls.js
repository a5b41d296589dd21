/** What the host can do at this point of a tournament. */

import { button, el, redraw } from "../../dom.js";
import { t } from "../../text/text.js";
import { confirmFirst, openDialog } from "../../ui/dialog.js";
import { checkbox } from "../../ui/fields.js";
import { panel } from "../../ui/page.js";
import { attempt, reportRefusal } from "../../ui/toast.js";
import { onTick, timeLeft } from "./clock.js";

/** @import {TournamentFeed} from "../../net/tournament-feed.js" */

const CALLED_TIME_MS = 60_000;

/**
 * @param {TournamentFeed} feed
 * @param {AbortSignal} until
 */
function askToCancel(feed, until) {
  const repeats = feed.view.options.repeat !== null;
  /** @param {() => void} close */
  const content = (close) => {
    /** @param {boolean} goesOn */
    const cancel = (goesOn) =>
      attempt(() => {
        close();
        return feed.post("cancel", { repeats: goesOn });
      });
    const label = t(repeats ? "host.cancel.all" : "host.cancel");
    return [
      el("p", {}, t("host.cancel.text")),
      repeats && button("cancel-one", t("host.cancel.one"), cancel(true)),
      button("confirm", label, cancel(false)),
      button("close", t("host.cancel.no"), close, { class: "primary", autofocus: true }),
    ];
  };
  openDialog(t("host.cancel.title"), content, until);
}

/**
 * @param {TournamentFeed} feed
 * @param {AbortSignal} until
 */
function startButton(feed, until) {
  const { phase, round, options, entrants } = feed.view;
  const start = attempt(() => feed.post("start"));
  if (phase === "break") {
    return button("start", t("host.next_round", { round: round + 1 }), start, { class: "primary" });
  }
  const disabled = entrants < (feed.isSprint ? 1 : 2);
  if (options.starts_at === null) {
    return button("start", t("host.start"), start, { class: "primary", disabled });
  }
  const label = t("host.start_early");
  const question = {
    title: `${label}?`,
    text: t("host.start_early.text"),
    action: "confirm",
    label,
  };
  return button("start", label, () => confirmFirst(question, start, until), { disabled });
}

/**
 * @param {TournamentFeed} feed
 * @param {AbortSignal} until
 */
function callTimeButton(feed, until) {
  const question = {
    title: t("host.call_time.title"),
    text: t("watch.call_time.text"),
    action: "confirm",
    label: t("watch.call_time"),
  };
  const call = attempt(() => feed.post("call-time"));
  return button("call-time", question.label, () => confirmFirst(question, call, until));
}

/** @param {TournamentFeed} feed */
function holdBox(feed) {
  const { phase, is_held } = feed.view;
  const box = checkbox(
    "hold",
    t(phase === "break" ? "host.hold" : "host.hold_next"),
    is_held,
    (held) =>
      feed.post("hold", { held }).catch((error) => {
        box.replaceWith(holdBox(feed));
        reportRefusal(error);
      }),
  );
  return box;
}

/** @param {TournamentFeed} feed */
function offers(feed) {
  const { phase, round, options, entrants, you } = feed.view;
  const isInRound = phase === "running" && !feed.isSprint;
  const hasBreak = phase === "break" || (isInRound && round < options.rounds);
  const isPlayed = isInRound && (feed.clockMs ?? -1) >= 0;
  return {
    starts: phase === "scheduled" || phase === "break",
    edits: phase === "scheduled",
    lacksEntrants: phase === "scheduled" && entrants < (feed.isSprint ? 1 : 2),
    holds: hasBreak && options.break_s !== null,
    callsTime: isPlayed && !you && (timeLeft(feed) ?? 0) > CALLED_TIME_MS,
  };
}

/**
 * @param {TournamentFeed} feed
 * @param {AbortSignal} until
 */
export function hostControls(feed, until) {
  const controls = el("div", { class: "stack" });
  const section = panel(t("host.title"), controls);
  const draw = () => {
    const { id, access, phase, round, is_held, options } = feed.view;
    const offered = offers(feed);
    section.hidden = !access.is_host || feed.isOver;
    redraw(controls, [offered, phase, round, is_held, options], () => [
      offered.starts && startButton(feed, until),
      offered.lacksEntrants &&
        el("p", { class: "aside" }, t(feed.isSprint ? "host.needs_one" : "host.needs_two")),
      offered.callsTime && callTimeButton(feed, until),
      offered.holds && holdBox(feed),
      el(
        "div",
        { class: "row spread" },
        offered.edits && el("a", { href: `t/${id}/edit`, "data-action": "edit" }, t("option.more")),
        button("cancel-tournament", t("host.cancel"), () => askToCancel(feed, until), {
          class: "link",
        }),
      ),
    ]);
  };
  onTick(feed, draw, until);
  return section;
}
