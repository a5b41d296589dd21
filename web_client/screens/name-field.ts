/** "Your name", on a page from which a game begins. */

import { el } from "../dom.ts";
import { draftName, signIn, suggestedName } from "../net/identity.ts";
import type { Player } from "../net/messages.ts";
import { prefer } from "../preferences.ts";
import { t } from "../text/text.ts";
import { field, nameInput } from "../ui/fields.ts";
import { attempt, reportRefusal, toast } from "../ui/toast.ts";

export class NameField {
  readonly element;
  #input;
  #player;
  #problem = el("p", { class: "problem", role: "alert" });

  constructor(player: Player | null) {
    this.#player = player;
    this.#input = nameInput(draftName(player) ?? player?.name ?? suggestedName());
    this.#input.addEventListener("input", () => this.#keepDraft());
    this.element = el("div", {}, field(t("name.yours"), this.#input), this.#problem);
    if (player?.name_state === "withheld") {
      this.#problem.textContent = t("name.withheld.text");
    }
    if (!player) {
      this.#keepDraft(); // so that the name which is shown is the one that they get
    }
  }

  /**
   * A handler that signs in and then enters a game. Only an edit renames.
   * @param report Where a refusal of the game is shown.
   */
  before(enter: () => Promise<unknown>, report: (text: string) => void = toast) {
    return attempt(async () => {
      this.#problem.replaceChildren();
      const isEdited = draftName(this.#player) !== undefined;
      try {
        await signIn(isEdited ? this.#input.value : undefined);
      } catch (error) {
        reportRefusal(error, (text) => this.#problem.replaceChildren(text));
        this.#input.focus();
        return;
      }
      await enter();
    }, report);
  }

  #keepDraft() {
    prefer({ draftName: { player: this.#player?.id ?? null, name: this.#input.value } });
  }
}
