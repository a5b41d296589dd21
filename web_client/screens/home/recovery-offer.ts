/** Offers a recovery link to a player who has something to lose. */

import { button, el } from "../../dom.ts";
import { api } from "../../net/api.ts";
import { prefer, preferences } from "../../preferences.ts";
import { t } from "../../text/text.ts";
import { panel } from "../../ui/page.ts";
import { attempt } from "../../ui/toast.ts";

export async function recoveryOffer(player: string) {
  if (preferences.declinedRecovery === player) {
    return null;
  }
  const { has_recovery, has_something_to_lose } = await api("me/account");
  if (has_recovery || !has_something_to_lose) {
    return null;
  }
  const accept = attempt(async () => {
    const { makeRecoveryLink } = await import("../recovery-link.ts");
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
