/** The form by which this browser becomes a player who was made elsewhere. */

import { el } from "../../dom.ts";
import { api, siteUrl } from "../../net/api.ts";
import { nameText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { codeInput, field } from "../../ui/fields.ts";
import { sheet, show } from "../../ui/page.ts";
import { attempt } from "../../ui/toast.ts";

export async function showWayIn(
  way: "transfer" | "recover",
  redeem: (code: string) => Promise<{ id: string }>,
  otherWay: HTMLElement,
) {
  // One who is banned here may still sign in as another player.
  const { player } = await api("me").catch(() => ({ player: null }));
  const code = codeInput("code");
  code.value = location.hash.slice(1);
  addEventListener("hashchange", () => location.reload());
  const problem = el("p", { class: "problem", role: "alert" });
  const onsubmit = attempt(
    async () => location.replace(siteUrl(`p/${(await redeem(code.value)).id}`)),
    (text) => problem.replaceChildren(text),
  );
  const warning =
    player &&
    el(
      "p",
      { class: "announcement replaces" },
      t("transfer.replaces", { name: nameText(player) }),
      " ",
      el("a", { href: "me" }, t("transfer.keep_first")),
    );
  const form = el(
    "form",
    { class: "panel", onsubmit },
    el("p", {}, t(`${way}.text`)),
    field(t(`${way}.code`), code),
    warning,
    problem,
    el("button", { class: "primary", "data-action": "redeem" }, t("transfer.redeem")),
  );
  const title = t("transfer.title");
  show(title, sheet("narrow", el("h1", {}, title), form, otherWay));
}
