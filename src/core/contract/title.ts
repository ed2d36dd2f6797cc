import { perDealLanguage } from "../language/deal/deal.ts";
import { LANGUAGE_CODES } from "../language/language.ts";
import type { Contract } from "./contract.ts";

const LONGEST_TITLE = 200;
const invocation = perDealLanguage(
  ({ any, invocation: words }) => new RegExp(`^[^\\p{L}]*${any(words)}`, "u"),
);

/** The first line that is not an invocation or a legend. */
export const titleOf = ({ lines }: Contract): string =>
  lines
    .find(
      ({ lower }) =>
        /\p{L}/u.test(lower) && !LANGUAGE_CODES.some((code) => invocation(code).test(lower.trim())),
    )
    ?.block.text.slice(0, LONGEST_TITLE) ?? "";
