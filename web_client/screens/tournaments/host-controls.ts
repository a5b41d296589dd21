/** What the host can do at this point of a tournament. */

import { button, el, redraw } from "../../dom.ts";
import type { TournamentFeed } from "../../net/tournament-feed.ts";
import { t } from "../../text/text.ts";
import { confirmFirst, openDialog } from "../../ui/dialog.ts";
import { checkbox } from "../../ui/fields.ts";
import { panel } from "../../ui/page.ts";
import { attempt, reportRefusal } from "../../ui/toast.ts";
import { onTick, timeLeft } from "./clock.ts";

const CALLED_TIME_MS = 60_000;

function askToCancel(feed: TournamentFeed, until: AbortSignal) {
  const repeats = feed.view.options.repeat !== null;
  const content = (close: () => void) => {
    const cancel = (goesOn: boolean) =>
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

function startButton(feed: TournamentFeed, until: AbortSignal) {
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

function callTimeButton(feed: TournamentFeed, until: AbortSignal) {
  const question = {
    title: t("host.call_time.title"),
    text: t("watch.call_time.text"),
    action: "confirm",
    label: t("watch.call_time"),
  };
  const call = attempt(() => feed.post("call-time"));
  return button("call-time", question.label, () => confirmFirst(question, call, until));
}

function holdBox(feed: TournamentFeed) {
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

function offers(feed: TournamentFeed) {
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

export function hostControls(feed: TournamentFeed, until: AbortSignal) {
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
