/** How hard a deal is: the choice of it, and its label. */

import { t } from "../text/text.ts";
import { select } from "../ui/fields.ts";

const GRADES = ["easy", "normal", "hard"] as const;

export function gradePicker(current: string | null, choose: (grade: string | null) => void) {
  const choices: [string | null, string][] = [[null, t("grade.any")]];
  for (const grade of GRADES) {
    choices.push([grade, t(`grade.${grade}`)]);
  }
  return select("grade", choices, current, choose);
}

export function withGrade(grade: (typeof GRADES)[number] | null, detail: string) {
  return grade ? [t(`grade.${grade}`), detail].join(" · ") : detail;
}
