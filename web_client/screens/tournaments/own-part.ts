/** What a tournament means for the visitor just now: how to join, or what comes next for them. */

import { button, el, redraw } from "../../dom.ts";
import { RefusedError } from "../../net/api.ts";
import type { OwnRow } from "../../net/messages.ts";
import type { TournamentFeed } from "../../net/tournament-feed.ts";
import { refusalText, t } from "../../text/text.ts";
import { fromAddress, keepInAddress } from "../../ui/address.ts";
import { confirmFirst } from "../../ui/dialog.ts";
import { codeInput, field } from "../../ui/fields.ts";
import { attempt } from "../../ui/toast.ts";
import type { Visit } from "./tournament.ts";

const PRIMARY = { class: "primary large" };

function joinForm({ feed, name }: Visit) {
  const { access } = feed.view;
  const given = access.invite ?? fromAddress("invite");
  const code = codeInput("invite");
  const codeField = field(t("tournament.code"), code);
  const problem = el("p", { class: "problem", role: "alert" });
  const askForCode = (asks: boolean) => {
    codeField.hidden = !asks;
    code.disabled = !asks;
  };
  askForCode(!given && access.needs_invite);

  async function join() {
    try {
      await feed.join(code.disabled ? given : code.value);
      keepInAddress({ invite: null });
    } catch (error) {
      askForCode(
        !code.disabled || (error instanceof RefusedError && error.refusal.code === "not_found"),
      );
      throw error;
    }
  }

  return el(
    "form",
    { class: "stack", onsubmit: name.before(join, (text) => problem.replaceChildren(text)) },
    name.element,
    codeField,
    problem,
    el("button", { ...PRIMARY, "data-action": "join" }, t("tournament.join")),
  );
}

function waitingText({ view, isSprint }: TournamentFeed, you: OwnRow) {
  if (view.phase === "scheduled") {
    return t(view.access.is_host && !view.options.starts_at ? "you.host_too" : "you.are_in");
  }
  if (view.phase === "break") {
    const gain = you.last_round && {
      round: you.last_round.number,
      points: t("points", { count: you.last_round.points }),
    };
    return gain ? t("you.gained", gain) : t("you.next_round");
  }
  if (isSprint || you.deal !== view.round) {
    return isSprint || you.status === "playing" ? "" : t("you.next_round");
  }
  if (you.status === "playing") {
    return "";
  }
  return [
    you.has_won ? t("you.cleared") : t("you.stopped"),
    t("tournament.playing", { count: view.playing }),
  ].join(" ");
}

function leaveButton(feed: TournamentFeed, until: AbortSignal) {
  const leave = attempt(() => feed.post("leave"));
  const question = {
    title: t("tournament.leave.title"),
    text: t("tournament.leave.text"),
    action: "confirm",
    label: t("tournament.leave"),
  };
  const isInPlay = () => feed.view.you?.status === "playing";
  const press = (event: Event) =>
    isInPlay() ? confirmFirst(question, leave, until) : leave(event);
  return button("leave", t("tournament.leave"), press, { class: "link" });
}

function entrantParts({ feed, seat, turn }: Visit, you: OwnRow, until: AbortSignal) {
  if (you.status === "left" || you.status === "resting") {
    const comeBack = attempt(() => feed.join(null));
    return [
      el("p", {}, t(`you.${you.status}`)),
      button("come-back", t("you.come_back"), comeBack, PRIMARY),
    ];
  }
  const needsDeal = feed.isSprint && feed.view.phase === "running" && you.status === "waiting";
  const text = seat.isInAnotherTab ? t("notice.replaced.text") : waitingText(feed, you);
  return [
    text && el("p", {}, text),
    seat.inPlay && button("to-cards", t("menu.back"), turn, PRIMARY),
    seat.isInAnotherTab && button("take-over", t("take_over"), () => seat.socket?.open(), PRIMARY),
    needsDeal &&
      button(
        "next-deal",
        t("sprint.next"),
        attempt(() => seat.nextDeal()),
        PRIMARY,
      ),
    leaveButton(feed, until),
  ];
}

export function ownPart(visit: Visit, until: AbortSignal) {
  const { feed, seat } = visit;
  const part = el("div", { class: "stack own-part" });
  const draw = () => {
    const { you, access, phase, playing, options } = feed.view;
    const reason = access.cannot_join;
    part.hidden = feed.isOver && reason !== "removed_from_tournament";
    if (you) {
      const facts = [phase, playing, options, you.status, you.deal, you.last_round, you.has_won];
      redraw(part, [facts, !seat.inPlay, seat.isInAnotherTab], () =>
        entrantParts(visit, you, until),
      );
    } else if (reason) {
      redraw(part, reason, () => [el("p", {}, refusalText({ reason }))]);
    } else {
      redraw(part, ["join", access.needs_invite], () => [joinForm(visit)]);
    }
  };
  feed.watch(draw, until);
  seat.changed.listen(draw, until);
  return part;
}
