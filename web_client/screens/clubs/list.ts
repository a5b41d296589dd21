/** The visitor's clubs, and the ways to make or join one. */

import { el, redraw } from "../../dom.ts";
import { api, siteUrl } from "../../net/api.ts";
import { preferences } from "../../preferences.ts";
import { t } from "../../text/text.ts";
import { codeInput, field } from "../../ui/fields.ts";
import { panel, sheet, show } from "../../ui/page.ts";
import { poll } from "../../ui/repeat.ts";
import { attempt } from "../../ui/toast.ts";
import { clubEntries } from "../club-ways.ts";
import { NameField } from "../name-field.ts";

const REFRESH_MS = 10_000;

function newClubForm(name: NameField) {
  const title = el("input", { name: "club", required: true, maxlength: 40, autocomplete: "off" });
  const problem = el("p", { class: "problem", role: "alert" });

  async function create() {
    const { id } = await api("clubs", { name: title.value });
    location.assign(siteUrl(`c/${id}`));
  }

  return el(
    "form",
    { class: "panel", onsubmit: name.before(create, (text) => problem.replaceChildren(text)) },
    el("h2", {}, t("club.new")),
    field(t("club.name"), title),
    name.element,
    problem,
    el("button", { class: "primary", "data-action": "create" }, t("club.create")),
  );
}

function inviteForm() {
  const invite = codeInput("invite");
  const problem = el("p", { class: "problem", role: "alert" });

  async function follow() {
    await api("club-invite", { invite: invite.value });
    const code = invite.value.trim().replace(/.*\/cj\/|\?.*/gi, "");
    location.assign(siteUrl(`cj/${encodeURIComponent(code)}`));
  }

  const join = el("button", { "data-action": "join" }, t("home.join"));
  return el(
    "form",
    { class: "panel", onsubmit: attempt(follow, (text) => problem.replaceChildren(text)) },
    el("div", { class: "row joined-field" }, field(t("home.invite"), invite), join),
    problem,
  );
}

export async function open() {
  const list = el("ul", { class: "listings clubs" });
  const own = panel(t("tournaments.own"), list);

  async function refresh() {
    const { clubs } = await api(`me/clubs?suits=${preferences.suits}`);
    own.hidden = clubs.length === 0;
    redraw(list, clubs, () => clubEntries(clubs, preferences.suits));
  }

  const [{ player }] = await Promise.all([api("me"), refresh()]);
  poll(refresh, REFRESH_MS);
  const title = t("nav.clubs");
  const words = [el("h1", {}, title), el("p", {}, t("clubs.text"))];
  show(title, sheet("narrow", ...words, own, newClubForm(new NameField(player)), inviteForm()));
}
