/** Where an invite to a private site leads: the site's own, or a room's, tournament's or club's. */

import { el } from "../../dom.ts";
import { api, siteUrl } from "../../net/api.ts";
import { suggestedName } from "../../net/identity.ts";
import { t } from "../../text/text.ts";
import { field, nameInput } from "../../ui/fields.ts";
import { sheet, show } from "../../ui/page.ts";
import { attempt } from "../../ui/toast.ts";

/** @param goOn Called once this browser is a player. */
export function welcome(invite: string, goOn: () => void) {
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
