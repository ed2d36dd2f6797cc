import type { TranslationWords } from "../translation/translation-words.ts";

export const en: TranslationWords = {
  negation: {
    not: "not|no|never|neither|nor|none|nothing|nobody|cannot|non-[a-z]+|[a-z]{1,6}n't",
    without: "without",
    unless: "unless|except|excepting|other than",
    only: "only|solely",
    implied:
      "non-?[a-z]+|un(?!der|i(?![dmn])|til|less|anim)[a-z]{4,}|ir(?:re|ra)[a-z]+|il(?:le|li)[a-z]+|in(?:valid|abilit|solven|direct|correct|accura|complet|consisten|suffici|separa|effect|divisi|capa|eligi|defini|operati|tangi|volunt)[a-z]*|im(?:possib|proper|materia|mov)[a-z]+|fail(?:s|ed|ing|ures?)?|prohibit[a-z]*|forbid[a-z]*|refrain[a-z]*|refus[a-z]+|exclud[a-z]+|exclusions?|exclusive of|preclud[a-z]+|prevent[a-z]*|regardless|notwithstanding|otherwise|save|free|absence|absent|lack[a-z]*|void",
    idioms:
      "(?:but )?not limited to|without limitation|no(?=\\.? ?[\\d[(_]|\\.[ .:])|(?:whether )?or not|not only",
  },
  prevailing: {
    heading: "Language",
    text: (first, second, prevailing) =>
      `This contract is made in ${first} and ${second}. If the texts differ, the ${prevailing} text prevails.`,
  },
};
