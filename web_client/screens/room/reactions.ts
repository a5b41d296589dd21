/** The few things that players can say to each other. There is no free chat. */

import { button, el, icon } from "../../dom.ts";
import type { Reaction, ReactionName } from "../../net/messages.ts";
import type { Session } from "../../net/session.ts";
import { nameText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { openDialog } from "../../ui/dialog.ts";

const REACTIONS: ReactionName[] = ["good_luck", "well_played", "wow", "oops", "thanks"];

export function reactionText({ room }: Session, { player, reaction }: Reaction) {
  const seat = room.seats.find((each) => each.player === player);
  const words = t(`reaction.${reaction}`);
  return seat ? `${nameText(seat)}: ${words}` : "";
}

export function reactionButton(session: Session, until: AbortSignal) {
  const title = t("react");
  const choices = (close: () => void) => {
    const buttons = REACTIONS.map((reaction) =>
      button(reaction, t(`reaction.${reaction}`), () => {
        session.send("react", { reaction });
        close();
      }),
    );
    return [el("div", { class: "row" }, ...buttons)];
  };
  const open = () => openDialog(title, choices, until);
  return button("react", icon("smile"), open, { class: "quiet", "aria-label": title, title });
}
