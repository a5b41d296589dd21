/** The few things that players can say to each other. There is no free chat. */

import { button, el, icon } from "../../dom.js";
import { nameText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { openDialog } from "../../ui/dialog.js";

/** @import {Reaction, ReactionName} from "../../net/messages.js" */
/** @import {Session} from "../../net/session.js" */

/** @type {ReactionName[]} */
const REACTIONS = ["good_luck", "well_played", "wow", "oops", "thanks"];

/**
 * @param {Session} session
 * @param {Reaction} reaction
 */
export function reactionText({ room }, { player, reaction }) {
  const seat = room.seats.find((each) => each.player === player);
  const words = t(`reaction.${reaction}`);
  return seat ? `${nameText(seat)}: ${words}` : "";
}

/**
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function reactionButton(session, until) {
  const title = t("react");
  /** @param {() => void} close */
  const choices = (close) => {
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
