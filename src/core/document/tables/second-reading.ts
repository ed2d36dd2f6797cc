import { spelled } from "../../language/audit/cues.ts";
import { isNil, readFigure } from "./figure.ts";
import { ILLEGIBLE, type Cell } from "./statement.ts";

/** True if two readings have the same digits, in the same groups, and the same sign. */
export function isSameReading(first: string, second: string): boolean {
  const digitsOf = (text: string): string =>
    (spelled(text).replaceAll(" ", "").match(/\d+/g) ?? []).join(" ");
  const signOf = (text: string): boolean | undefined => readFigure(text)?.value.isNegative();
  const isEmpty = (text: string): boolean => text.trim() === "" || isNil(text);
  return (
    !`${first}${second}`.includes(ILLEGIBLE) &&
    digitsOf(first) === digitsOf(second) &&
    signOf(first) === signOf(second) &&
    isEmpty(first) === isEmpty(second)
  );
}

const BEFORE_THREE_DIGITS = /[.,٫٬](?=\p{Nd}{3}(?!\p{Nd}))/gu;

/** OCR can hardly tell one Persian or Arabic separator from another, so a column's usual one decides for all. */
export function withSeparatorsSettled(column: readonly Cell[]): string[] {
  const isScanned = ({ box, text }: Cell): boolean => box !== undefined && /[٠-٩۰-۹]/.test(text);
  const last = column
    .filter(isScanned)
    .flatMap(({ text }) => text.match(BEFORE_THREE_DIGITS)?.at(-1) ?? []);
  const isThousands = last.filter((mark) => ",٬".includes(mark)).length * 3 >= last.length;
  return column.map((cell) =>
    isThousands && isScanned(cell) ? cell.text.replace(BEFORE_THREE_DIGITS, "") : cell.text,
  );
}
