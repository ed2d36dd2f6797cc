import type { TFunction } from "i18next";
import type { PlaybookProblem } from "./read-playbook.ts";

export const problemText = ({ code, field, choices }: PlaybookProblem, t: TFunction): string =>
  t(`playbook.problem.${code}`, { field, choices });
