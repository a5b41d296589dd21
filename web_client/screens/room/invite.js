/** The invite, and the host's say over who comes in. */

import { button, el, redraw } from "../../dom.js";
import { api, siteUrl } from "../../net/api.js";
import { copy } from "../../parts/clipboard.js";
import { checkbox } from "../../parts/fields.js";
import { panel } from "../../parts/page.js";
import { t } from "../../text/text.js";

/** @import {Session} from "../../net/session.js" */

const OWN_MACHINE = ["localhost", "127.0.0.1", "[::1]"];

/**
 * The site's address as a friend can open it, or null if only this computer can.
 * @returns {Promise<string | null>}
 */
async function sharedRoot() {
  if (!OWN_MACHINE.includes(location.hostname)) {
    return siteUrl(".").href;
  }
  return api("site").then(
    (site) => site.lan_url,
    () => null,
  );
}

/**
 * @param {Session} session
 * @param {string | null} root
 */
function inviteParts(session, root) {
  const invite = session.you?.invite ?? "";
  const link = `${root ?? siteUrl(".")}j/${invite}`;
  const code = `${invite.slice(0, 4)}-${invite.slice(4)}`;
  const lock = (/** @type {boolean} */ locked) => session.send("lock", { locked });
  const address = el("input", { readonly: true, value: link, "aria-label": t("invite.link") });
  address.addEventListener("focus", () => address.select());
  return [
    el("p", { class: "invite-code" }, code),
    el(
      "div",
      { class: "row joined-field" },
      address,
      button("copy", t("invite.copy"), () => copy(link)),
    ),
    !root && el("p", { class: "aside" }, t("invite.local")),
    session.isHost &&
      el(
        "div",
        { class: "row spread" },
        checkbox("lock", t("invite.lock"), session.room.locked, lock),
        button("renew", t("invite.renew"), () => session.send("renew_invite"), { class: "link" }),
      ),
  ];
}

/**
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function invitePanel(session, until) {
  const content = el("div", { class: "stack invite" });
  sharedRoot().then((root) => {
    session.watch(() => {
      const facts = [session.you?.invite, session.isHost, session.room.locked];
      redraw(content, facts, () => inviteParts(session, root));
    }, until);
  });
  return panel(t("invite.title"), content);
}
