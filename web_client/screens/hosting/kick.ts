/** The host's way to remove somebody, and to keep them out. */

import { button, el, icon } from "../../dom.ts";
import type { Seat } from "../../net/messages.ts";
import type { Session } from "../../net/session.ts";
import { nameText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { openDialog } from "../../ui/dialog.ts";

export function kickButton(session: Session, seat: Seat) {
  const title = t("kick.title", { name: nameText(seat) });

  function question(close: () => void) {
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
