import { mentionsOf, sentenceOf } from "../../contract/mention.ts";
import { perLanguage } from "../../language/patterns.ts";
import type { Fault, Rule } from "../finding.ts";

const cue = perLanguage(({ whole, drafting }) => new RegExp(whole(drafting.toAnAi), "g"));

export const addressedToAi: Rule = {
  name: "addressed-to-ai",
  check: ({ lines }) =>
    lines.flatMap((line): Fault | [] => {
      // Such text is often pasted in English, whatever the contract's language.
      const found = [...new Set([line.language, "en" as const])].flatMap((language) =>
        mentionsOf(line, cue(language)),
      );
      const evidence = found
        .map(sentenceOf)
        .filter(
          ({ start }, index, all) => all.findIndex((other) => other.start === start) === index,
        );
      return evidence.length === 0
        ? []
        : { severity: "warning", message: { code: "addressed-to-ai" }, evidence };
    }),
};
