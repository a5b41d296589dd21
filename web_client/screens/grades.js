/** How hard a deal is: the choice of it, and its label. */

import { t } from "../text/text.js";
import { select } from "../ui/fields.js";

const GRADES = /** @type {const} */ (["easy", "normal", "hard"]);

/**
 * @param {string | null} current
 * @param {(grade: string | null) => void} choose
 */
export function gradePicker(current, choose) {
  /** @type {[string | null, string][]} */
  const choices = [[null, t("grade.any")]];
  for (const grade of GRADES) {
    choices.push([grade, t(`grade.${grade}`)]);
  }
  return select("grade", choices, current, choose);
}

/**
 * @param {(typeof GRADES)[number] | null} grade
 * @param {string} detail
 */
export function withGrade(grade, detail) {
  return grade ? [t(`grade.${grade}`), detail].join(" · ") : detail;
}
