import type { SettingWords } from "../setting/setting-words.ts";

export const en: SettingWords = {
  forum: "laws?|courts?|governed|jurisdiction",
  places: {
    ir: { names: "iran|tehran|irr", adjectives: "iranian" },
    eg: { names: "egypt|cairo|egp", adjectives: "egyptian" },
    sa: { names: "saudi (?:arabia|riyals?)|ksa|riyadh|jeddah|sar", adjectives: "saudi" },
    ae: { names: "united arab emirates|uae|dubai|abu dhabi|sharjah|aed", adjectives: "" },
    other: {
      names:
        "england|london|new york|delaware|california|singapore|switzerland|qatar|kuwait|bahrain|oman|jordan",
      adjectives: "english|swiss|french",
    },
  },
  kinds: {},
  otherDeals: "",
};
