import { button, el, fill } from "../../dom.js";
import { api } from "../../net/api.js";
import { nameElement } from "../../text/format.js";
import { t } from "../../text/text.js";
import { keepInAddress } from "../../ui/address.js";
import { sheet, show } from "../../ui/page.js";
import { attempt } from "../../ui/toast.js";
import { enterRoom } from "../go-to.js";
import { showFailure } from "../notice.js";
import { suitPicker, suitsInAddress } from "../suit-picker.js";

export async function open() {
  const list = el("ol", { class: "listings" });
  const note = el("p", { class: "aside" });

  /** @param {number} suits */
  async function load(suits) {
    const { ladder, established_after } = await api(`ladder/${suits}`);
    keepInAddress({ suits });
    const rows = ladder.map((rung, index) =>
      el(
        "li",
        {},
        `${index + 1}`,
        el("div", {}, el("a", { href: `p/${rung.player}` }, nameElement(rung))),
        el("b", {}, `${rung.rating}`),
      ),
    );
    fill(list, ...rows, rows.length === 0 && el("li", {}, t("ladder.empty")));
    fill(note, t("ladder.text", { count: established_after }));
  }

  await load(suitsInAddress());
  const picker = suitPicker(suitsInAddress(), (suits) => load(suits).catch(showFailure));
  const match = attempt(() => enterRoom("match", { suits: suitsInAddress() }));
  const play = button("match", t("ladder.play"), match, { class: "primary" });
  const content = el("section", { class: "panel" }, picker, list, note, play);
  show(t("ladder.title"), sheet("narrow", el("h1", {}, t("ladder.title")), content));
}
