/** Who is in a club, the way out of it, and what its owner can do. */

import { button, el, fill, icon } from "../../dom.js";
import { api, siteUrl } from "../../net/api.js";
import { isolated, nameElement, nameText } from "../../text/format.js";
import { t } from "../../text/text.js";
import { confirmFirst, openDialog } from "../../ui/dialog.js";
import { field, nameInput } from "../../ui/fields.js";
import { markSection } from "../../ui/navigation.js";
import { panel, sheet, show } from "../../ui/page.js";
import { attempt, toast } from "../../ui/toast.js";

/** @import {Members} from "../../net/messages.js" */

/** @typedef {(action: string, body?: object) => Promise<void>} Post */

/**
 * @param {"leave" | "renew" | "delete"} action
 * @param {() => Promise<unknown>} work
 */
function graveButton(action, work) {
  const label = t(`club.${action}`);
  const question = { title: label, text: t(`club.${action}.text`), action: "confirm", label };
  return button(action, label, () => confirmFirst(question, attempt(work)));
}

/**
 * @param {string} current
 * @param {Post} post
 */
function nameForm(current, post) {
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

/**
 * @param {string} player
 * @param {string} name
 * @param {Post} post
 */
function manageButton(player, name, post) {
  /** @param {() => void} close */
  const content = (close) => {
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

/**
 * @param {Members} club
 * @param {boolean} isOwner
 * @param {Post} post
 */
function memberList({ owner, members }, isOwner, post) {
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

/**
 * @param {Members} club
 * @param {Post} post
 */
function removedList({ removed }, post) {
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

/** @param {string} id */
export async function open(id) {
  const { player } = await api("me");
  const content = el("div", { class: "stack" });
  /** @param {string} action */
  const leaveBy = (action) =>
    api(`clubs/${id}/${action}`, {}).then(() => location.replace(siteUrl("clubs")));

  /** @type {Post} */
  async function post(action, body = {}) {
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
