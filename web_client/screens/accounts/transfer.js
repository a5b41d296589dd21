/** Signs this browser in as the player who made a transfer code on another device. */

import { el } from "../../dom.js";
import { api, siteUrl } from "../../net/api.js";
import { t } from "../../text/text.js";
import { codeInput, field } from "../../ui/fields.js";
import { sheet, show } from "../../ui/page.js";
import { attempt } from "../../ui/toast.js";

export async function open() {
  const { player } = await api("me");
  const code = codeInput("code");
  code.value = location.hash.slice(1);
  const problem = el("p", { class: "problem", role: "alert" });
  const redeem = attempt(
    async () => {
      const { id } = await api("transfer", { code: code.value });
      location.replace(siteUrl(`p/${id}`));
    },
    (text) => problem.replaceChildren(text),
  );
  const form = el(
    "form",
    { class: "panel", onsubmit: redeem },
    el("p", {}, t("transfer.text")),
    player && el("p", { class: "aside" }, t("transfer.replaces", { name: player.name })),
    field(t("transfer.code"), code),
    problem,
    el("button", { class: "primary", "data-action": "redeem" }, t("transfer.redeem")),
  );
  show(t("transfer.title"), sheet("narrow", el("h1", {}, t("transfer.title")), form));
}
