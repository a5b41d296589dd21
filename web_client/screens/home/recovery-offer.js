/** Offers a recovery link to a player who has something to lose. */

import { button, el } from "../../dom.js";
import { api } from "../../net/api.js";
import { prefer, preferences } from "../../preferences.js";
import { t } from "../../text/text.js";
import { panel } from "../../ui/page.js";
import { attempt } from "../../ui/toast.js";

/** @param {string} player */
export async function recoveryOffer(player) {
  if (preferences.declinedRecovery === player) {
    return null;
  }
  const { has_recovery, has_something_to_lose } = await api("me/account");
  if (has_recovery || !has_something_to_lose) {
    return null;
  }
  const accept = attempt(async () => {
    const { makeRecoveryLink } = await import("../recovery-link.js");
    await makeRecoveryLink(() => offer.remove());
  });
  const decline = () => {
    prefer({ declinedRecovery: player });
    offer.remove();
  };
  const ways = el(
    "div",
    { class: "row" },
    button("recovery", t("recovery.make"), accept, { class: "primary" }),
    button("decline", t("recovery.decline"), decline, { class: "quiet" }),
  );
  const offer = panel(t("recovery.offer"), el("p", {}, t("recovery.offer.text")), ways);
  return offer;
}
