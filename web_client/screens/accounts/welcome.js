/** Where the invite to a private site leads. */

import { el } from "../../dom.js";
import { api, siteUrl } from "../../net/api.js";
import { suggestedName } from "../../net/identity.js";
import { t } from "../../text/text.js";
import { field, nameInput } from "../../ui/fields.js";
import { sheet, show } from "../../ui/page.js";
import { attempt } from "../../ui/toast.js";

export async function open() {
  const goHome = () => location.replace(siteUrl("."));
  if ((await api("me")).player) {
    goHome();
    return;
  }
  const name = nameInput(suggestedName());
  const problem = el("p", { class: "problem", role: "alert" });
  const onsubmit = attempt(
    () => api("players", { name: name.value, invite: location.hash }).then(goHome),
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
