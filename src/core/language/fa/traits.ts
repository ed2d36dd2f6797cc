import type { Traits } from "../traits.ts";

export const fa: Traits = {
  name: "فارسی",
  locale: "fa-IR",
  dateLocale: "fa",
  script: "arabic",
  direction: "rtl",
  hasCapitals: false,
  joinsWords: true,
  verb: "last",
  digits: "۰۱۲۳۴۵۶۷۸۹",
  writesOwnDigits: true,
  calendar: "solar-hijri",
  hijri: "solar-hijri",
  // Small words count as well as letters, since Persian is often typed on an Arabic keyboard.
  telltales: { spelling: "[پچژگ\u06A9\u06CC\u200C]", words: "از|را|در|است|كه|اين|با|ماده|تبصره" },
  smallWords:
    "و یا از به در با بر را که تا برای این آن هر یک خود وی او آنها نیز هم است ها های ای طی توسط مورد نسبت",
  isAssumed: false,
};
