/** The host's own deal for the next race: a seed, or cards pasted from elsewhere. */

import { button, el } from "../../dom.ts";
import type { Refusal } from "../../net/messages.ts";
import type { Session } from "../../net/session.ts";
import { refusalText, t } from "../../text/text.ts";
import { field } from "../../ui/fields.ts";

/** Far more than any deck, and less than a frame may hold. */
const MOST_BYTES = 3000;

function problemText(refusal: Refusal) {
  const { unknown, found, missing, extra } = refusal.details ?? {};
  if (unknown) {
    return t("deal.unknown", { cards: unknown });
  }
  const parts = [
    found ? t("deal.found", { found }) : refusalText(refusal),
    missing && t("deal.missing", { cards: missing }),
    extra && t("deal.extra", { cards: extra }),
  ];
  return parts.filter(Boolean).join(" ");
}

export class DealForm {
  readonly element;
  #seed = el("input", { name: "seed", autocomplete: "off", maxlength: 200 });
  #cards = el("textarea", { name: "cards", rows: 3, autocomplete: "off", spellcheck: "false" });
  #problem = el("p", { class: "problem", role: "alert" });
  /** The server's verdict on the fields, or null after an edit. */
  #verdict: Promise<boolean> | null = Promise.resolve(true);
  #session;

  constructor(session: Session, until: AbortSignal) {
    this.#session = session;
    this.#cards.placeholder = "KS 10H 3♦ …";
    this.#replacesTheOther(this.#seed, this.#cards);
    this.#replacesTheOther(this.#cards, this.#seed);
    const forget = button("forget-deal", t("deal.forget"), () => this.#forget(), { class: "link" });
    const use = el("button", { "data-action": "seed" }, t("deal.use"));
    const onsubmit = (event: SubmitEvent) => {
      event.preventDefault();
      this.apply();
    };
    this.element = el(
      "form",
      { class: "stack", onsubmit },
      el("p", { class: "aside" }, t("deal.text")),
      field(t("deal.seed"), this.#seed),
      field(t("deal.cards"), this.#cards),
      this.#problem,
      el("div", { class: "row spread" }, use, forget),
    );
    session.watch(() => {
      // A pasted deal doesn't outlast a change of suits, and the field must not say that it has.
      if (!session.room.chosen && !forget.hidden && this.#verdict) {
        this.#clear();
      }
      forget.hidden = !session.room.chosen;
    }, until);
  }

  /** Makes what the fields show the next deal, and says whether it is. */
  async apply() {
    this.#verdict ??= this.#send();
    const holds = await this.#verdict;
    if (!holds) {
      this.#verdict = null;
      this.element.closest("details")?.setAttribute("open", "");
      this.#problem.scrollIntoView({ block: "nearest" });
    }
    return holds;
  }

  #replacesTheOther(
    input: HTMLInputElement | HTMLTextAreaElement,
    other: HTMLInputElement | HTMLTextAreaElement,
  ) {
    input.addEventListener("input", () => {
      other.value = "";
      this.#verdict = null;
    });
    input.addEventListener("change", () => this.apply());
  }

  async #send() {
    const cards = this.#cards.value.trim().replace(/\s+/g, " ");
    if (new Blob([JSON.stringify(cards)]).size > MOST_BYTES) {
      this.#problem.replaceChildren(t("deal.too_long"));
      return false;
    }
    const options = cards ? { cards } : { seed: this.#seed.value.trim() || null };
    const refusal = await this.#session.request("options", { options });
    this.#problem.replaceChildren(refusal ? problemText(refusal) : "");
    return refusal === null;
  }

  #clear() {
    this.#seed.value = "";
    this.#cards.value = "";
  }

  #forget() {
    this.#clear();
    this.#verdict = null;
    this.apply();
  }
}
