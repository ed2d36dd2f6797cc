import * as z from "zod/mini";
import { OPERATIONS } from "../core/proposal/gates/arithmetic.ts";

// How a role asks its model for the sums that code will do.

export const WORKINGS = z.array(
  z.strictObject({
    operation: z.enum(OPERATIONS),
    values: z.array(z.string()),
    expected: z.string(),
    weekend: z.nullable(z.array(z.number())),
  }),
);

export const HOW_TO_SET_A_SUM = `Each has an operation and two or more values, which code takes from left to right. A value is one figure with its currency or unit of time and no other word, or one date, that the paragraphs or the lawyer give; a small plain number, such as 2 for "double", 12 or 365; or "{1}" for the result of the first working, "{2}" for the second, and so on. Put the amount or date first. A date plus or minus a period is a date, a date minus a date is days, and an amount plus a percentage is that amount raised by it. Spell a Gregorian month by name. expected is your own result, in digits, by which code checks that it has read your values as you meant them. weekend is null, unless you count business days: then it lists the weekdays that are none, from 0 for Sunday.`;
