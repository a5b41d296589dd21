import { button, el, icon } from "../dom.js";
import { t } from "../text/text.js";

/**
 * @param {number} page
 * @param {number} pages
 * @param {(page: number) => unknown} turnTo
 */
export function pager(page, pages, turnTo) {
  /**
   * @param {"previous" | "next"} name
   * @param {number} target
   */
  const turn = (name, target) =>
    button(`${name}-page`, icon(name), () => turnTo(target), {
      "aria-label": t(`page.${name}`),
      disabled: target < 1 || target > pages,
    });
  return el(
    "div",
    { class: "row centre" },
    turn("previous", page - 1),
    t("page.position", { page, pages }),
    turn("next", page + 1),
  );
}
