/** Where an invite to a private site leads: the site's own, or a room's, tournament's or club's. */

import { el } from "../../dom.js";
import { api, siteUrl } from "../../net/api.js";
import { suggestedName } from "../../net/identity.js";
import { t } from "../../text/text.js";
import { field, nameInput } from "../../ui/fields.js";
import { sheet, show } from "../../ui/page.js";
import { attempt } from "../../ui/toast.js";

/**
 * @param {string} invite
 * @param {() => void} goOn Called once this browser is a player.
 */
export function welcome(invite, goOn) {
  const name = nameInput(suggestedName());
  const problem = el("p", { class: "problem", role: "alert" });
  const onsubmit = attempt(
    () => api("players", { name: name.value, invite }).then(goOn),
    (text) => problem.replaceChildren(text),
  );
  const form = el(
    "form",
    { class: "panel", onsubmit },
    field(t("name.yours"), name),
    problem,
    el("button", { class: "primary", "data-action": "enter" }, t("transfer.redeem")),
  );
  const known = el("a", { href: "transfer" }, t("home.transfer"));
  show(t("welcome.title"), sheet("narrow", el("h1", {}, t("welcome.title")), form, known));
}

export async function open() {
  const goHome = () => location.replace(siteUrl("."));
  if ((await api("me")).player) {
    goHome();
  } else {
    welcome(location.hash, goHome);
  }
}
