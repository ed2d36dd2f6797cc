import type { Column } from "./grid/grid.ts";

/** What the audit will not guess. `id` is the key of its answer. */
export type Question = { readonly id: string } & (
  | {
      /** What is this cost shared by? Answered with a choice's id, `EQUALLY` or `NO`. */
      readonly kind: "key";
      readonly column: string;
      readonly choices: readonly { readonly id: string; readonly heading: string }[];
    }
  | {
      /** Should these percentages make a whole? Answered with `YES` or `NO`. */
      readonly kind: "shares";
      readonly column: string;
    }
  | {
      /** Which sign marks the decimals? Answered with `mark`, or with "," for the other reading. */
      readonly kind: "decimal-mark";
      readonly example: string;
      readonly mark: string;
    }
);

export type AuditAnswers = Readonly<Record<string, string>>;

export const [EQUALLY, YES, NO] = ["equally", "yes", "no"] as const;
export const DECIMAL_MARK = "decimal-mark";

/** Anything but one of the choices is no answer, so a slip of typing cannot close a question. */
export const answerAmong = (
  answers: AuditAnswers,
  id: string,
  choices: readonly string[],
): string | undefined => choices.find((choice) => choice === answers[id]);

/** A column goes by the id of its heading's first cell. */
export const columnId = ({ headingCells }: Column): string => headingCells[0]?.id ?? "";
