import type { TranslationWords } from "../translation/translation-words.ts";

export const ar: TranslationWords = {
  negation: {
    not: "[وف]?(?:لا|لن|لم|ليس|ليست|ليسوا)|[وبل]{0,2}عدم|بألا|لئلا|ألا(?= [يت]\\S{2})",
    without: "و?(?:ب?دون|دونما|بلا|بغير)",
    unless: "و?(?:ما لم|إلا|باستثناء|عدا|سوى)",
    only: "فقط",
    implied:
      "و?ب?غير|[وف]?(?:[يت]حظر|محظور\\S*|[يت]متنع|امتنع\\S?|[يت]عذر\\S?|[يت]تعذر|[يت]خلف|[يت]تخلف|أخفق\\S?|خالي\\S*|ممنوع\\S*)|(?:ال)?امتناع|بصرف النظر|بغض النظر",
    idioms:
      "لا غير|لا الحصر|دون حصر|و?لا سيما|لا بد|لا [يت]تجزأ|لا [يت]زال|(?:أم|أو) لا(?! [يت])|إلا أن\\S{0,2}",
  },
  otherCases: (term) =>
    ["ان", "ين", "ون"].map((ending) => term.replace(/(?<=\S{3})[ايو]ن(?!\S)/g, ending)),
  prevailing: {
    heading: "لغة العقد",
    text: (first, second, prevailing) =>
      `أُبرم هذا العقد باللغتين ${first} و${second}، وعند اختلاف النصوص يُعتد بالنص المحرر باللغة ${prevailing}.`,
  },
};
