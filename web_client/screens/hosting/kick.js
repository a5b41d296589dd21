/** The host's way to remove somebody, and to keep them out. */

import { button, el, icon } from "../../dom.js";
import { nameText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { openDialog } from "../../ui/dialog.js";

/** @import {Seat} from "../../net/messages.js" */
/** @import {Session} from "../../net/session.js" */

/**
 * @param {Session} session
 * @param {Seat} seat
 */
export function kickButton(session, seat) {
  const title = t("kick.title", { name: nameText(seat) });

  /** @param {() => void} close */
  function question(close) {
    const kick = () => {
      session.send("kick", { player: seat.player });
      close();
    };
    const lockAndKick = () => {
      session.send("lock", { locked: true });
      kick();
    };
    const isOpen = !session.room.locked;
    const answers = el(
      "div",
      { class: "row end" },
      button("cancel", t("cancel"), close),
      button("confirm", t("kick"), kick, { class: "primary" }),
      isOpen && button("kick-and-lock", t("kick.and_lock"), lockAndKick),
    );
    return [isOpen && el("p", {}, t("kick.text")), answers];
  }

  const ask = () => openDialog(title, question);
  return button("kick", icon("cross"), ask, { class: "quiet", "aria-label": title, title });
}
