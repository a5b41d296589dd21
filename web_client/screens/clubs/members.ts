/** Who is in a club, the way out of it, and what its owner can do. */

import { button, el, fill, icon } from "../../dom.ts";
import { api, siteUrl } from "../../net/api.ts";
import type { Members } from "../../net/messages.ts";
import { isolated, nameElement, nameText } from "../../text/format.ts";
import { t } from "../../text/text.ts";
import { confirmFirst, openDialog } from "../../ui/dialog.ts";
import { field, nameInput } from "../../ui/fields.ts";
import { markSection } from "../../ui/navigation.ts";
import { panel, sheet, show } from "../../ui/page.ts";
import { attempt, toast } from "../../ui/toast.ts";

type Post = (action: string, body?: object) => Promise<void>;

function graveButton(action: "leave" | "renew" | "delete", work: () => Promise<unknown>) {
  const label = t(`club.${action}`);
  const question = { title: label, text: t(`club.${action}.text`), action: "confirm", label };
  return button(action, label, () => confirmFirst(question, attempt(work)));
}

function nameForm(current: string, post: Post) {
  const name = nameInput(current);
  const problem = el("p", { class: "problem", role: "alert" });
  const onsubmit = attempt(
    () => post("change", { name: name.value }),
    (text) => problem.replaceChildren(text),
  );
  const save = el("button", { "data-action": "save" }, t("save"));
  const row = el("div", { class: "row joined-field" }, field(t("club.name"), name), save);
  return el("form", { onsubmit }, row, problem);
}

function manageButton(player: string, name: string, post: Post) {
  const content = (close: () => void) => {
    const handOver = attempt(() => post("change", { owner: player }).then(close));
    const remove = attempt(() => post("remove", { player }).then(close));
    return [
      button("hand-over", t("club.hand_over"), handOver),
      button("remove", t("club.remove"), remove),
      el("p", { class: "aside" }, t("club.remove.text")),
      button("close", t("cancel"), close, { class: "primary", autofocus: true }),
    ];
  };
  const attributes = { class: "quiet", "aria-label": name };
  return button("manage", icon("menu"), () => openDialog(name, content), attributes);
}

function memberList({ owner, members }: Members, isOwner: boolean, post: Post) {
  const entries = members.map((person) =>
    el(
      "li",
      {},
      el("div", {}, el("a", { href: `p/${person.id}` }, nameElement(person))),
      person.id === owner
        ? el("span", { class: "tag" }, t("club.owner"))
        : isOwner && manageButton(person.id, nameText(person), post),
    ),
  );
  const list = el("ul", { class: "listings members" }, ...entries);
  return panel(t("club.members", { count: members.length }), list);
}

function removedList({ removed }: Members, post: Post) {
  const entries = removed.map((person) => {
    const letBack = attempt(() => post("let-back", { player: person.id }));
    const name = el("div", {}, el("a", { href: `p/${person.id}` }, nameElement(person)));
    return el("li", {}, name, button("let-back", t("club.let_back"), letBack));
  });
  return panel(
    t("club.removed"),
    el("p", { class: "aside" }, t("club.removed.text")),
    el("ul", { class: "listings removed" }, ...entries),
  );
}

export async function open(id: string) {
  const { player } = await api("me");
  const content = el("div", { class: "stack" });
  const leaveBy = (action: string) =>
    api(`clubs/${id}/${action}`, {}).then(() => location.replace(siteUrl("clubs")));

  async function post(action: string, body = {}) {
    await api(`clubs/${id}/${action}`, body);
    await draw();
    toast(t("club.done"));
  }

  async function draw() {
    const club = await api(`clubs/${id}/members`);
    const isOwner = club.owner === player?.id;
    const ways = el(
      "div",
      { class: "row" },
      isOwner && graveButton("renew", () => post("change", { renews_invite: true })),
      graveButton("leave", () => leaveBy("leave")),
      isOwner && graveButton("delete", () => leaveBy("delete")),
    );
    fill(
      content,
      el("h1", {}, el("bdi", {}, club.name)),
      el("a", { href: `c/${id}`, "data-action": "to-club" }, t("club.back")),
      el("section", { class: "panel" }, isOwner && nameForm(club.name, post), ways),
      memberList(club, isOwner, post),
      club.removed.length > 0 && removedList(club, post),
    );
    return club.name;
  }

  show(isolated(await draw()), sheet("narrow", content));
  markSection("clubs");
}
