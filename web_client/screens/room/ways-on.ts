/** What a seated player can do from the results. */

import { button, el, setText } from "../../dom.ts";
import type { Session } from "../../net/session.ts";
import { playSound } from "../../race-view/sound.ts";
import { nameText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { alertIfHidden } from "../../ui/page.ts";
import { attempt } from "../../ui/toast.ts";
import { enterChallenge, goTo } from "../go-to.ts";
import { leaveButton, openSeats } from "../hosting/seats.ts";
import { playOutButton } from "../review/review.ts";
import { reactionButton } from "./reactions.ts";
import { rulesOf } from "./readiness.ts";

/** Rematch, or an answer to a rival's. The results stay on screen until the player chooses. */
function rematchOffer(session: Session, toLobby: () => void, until: AbortSignal) {
  const { room } = session;
  const rules = rulesOf(room.options);
  const news = el("p", { class: "changed", role: "status" });
  const label = t(room.traits.is_contest ? "results.rematch" : "results.new_deal");
  const { source } = room;
  const again = source ? attempt(() => enterChallenge(source)) : () => session.send("rematch");
  const primary = { class: "primary large" };
  const rematch = button("rematch", label, again, primary);
  const review = button("lobby", t("results.see_rules"), toLobby, primary);
  rematch.hidden = !room.traits.has_rematch && room.source === null;
  review.hidden = true;
  session.watch(() => {
    if (session.room.race === room.race) {
      return;
    }
    const { standings } = session;
    const asker = standings.find((each) => each.status === "ready" && !each.ghost);
    const hasNewRules = session.room.chosen || rules !== rulesOf(session.room.options);
    const asked = asker ? t("results.asked", { name: nameText(asker) }) : "";
    const text = hasNewRules ? t("results.new_rules") : asked;
    if (text && text !== news.textContent) {
      playSound("news");
      alertIfHidden(text);
    }
    setText(news, text);
    // In the room's new lobby, Rematch is what makes one ready.
    rematch.dataset.action = "ready";
    rematch.hidden = hasNewRules;
    review.hidden = !hasNewRules;
  }, until);
  return { news, buttons: [rematch, review] };
}

function hostsControls(session: Session, toLobby: () => void, until: AbortSignal) {
  const changeRules = () => {
    if (session.room.phase === "finished") {
      session.send("options", { options: {} }); // opens the lobby with nobody ready
    }
    toLobby();
  };
  const players = button("players", t("players"), () => openSeats(session, until));
  const controls = el(
    "div",
    { class: "row centre" },
    button("change-rules", t("option.more"), changeRules),
    players,
  );
  session.watch(() => {
    controls.hidden = !session.isHost;
    players.hidden = session.room.seats.length + session.room.leavers.length < 2;
  }, until);
  return controls;
}

export function waysOn(session: Session, toLobby: () => void, until: AbortSignal) {
  const { room, standings, you } = session;
  const { news, buttons } = rematchOffer(session, toLobby, until);
  const ways = el(
    "div",
    { class: "row centre" },
    ...buttons,
    playOutButton(room.race, standings, you?.player),
    room.seats.length > 1 && reactionButton(session, until),
    room.traits.joined_by === "matching" &&
      button("match", t("match.again"), goTo("match", { suits: room.suits })),
    room.traits.joined_by === "invite" && leaveButton(session),
  );
  return el("div", { class: "stack ways-on" }, ways, news, hostsControls(session, toLobby, until));
}
