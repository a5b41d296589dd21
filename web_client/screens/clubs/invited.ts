/** Where a club's invite leads. */

import { el } from "../../dom.ts";
import { api, siteUrl } from "../../net/api.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { markSection } from "../../ui/navigation.ts";
import { sheet, show } from "../../ui/page.ts";
import { NameField } from "../name-field.ts";

export async function open(invite: string) {
  const [club, { player }] = await Promise.all([api("club-invite", { invite }), api("me")]);
  const goIn = (id: string) => location.replace(siteUrl(`c/${id}`));
  if (club.club) {
    goIn(club.club);
    return;
  }
  const name = new NameField(player);
  const problem = el("p", { class: "problem", role: "alert" });
  const onsubmit = name.before(
    async () => goIn((await api("clubs/join", { invite })).club),
    (text) => problem.replaceChildren(text),
  );
  const form = el(
    "form",
    { class: "panel", onsubmit },
    el("p", {}, `${t("club.members", { count: club.members })}. ${t("club.invited")}`),
    name.element,
    problem,
    el("button", { class: "primary large", "data-action": "join" }, t("club.join")),
  );
  const known = !player && el("a", { href: "transfer" }, t("home.transfer"));
  show(isolated(club.name), sheet("narrow", el("h1", {}, el("bdi", {}, club.name)), form, known));
  markSection("clubs");
}
