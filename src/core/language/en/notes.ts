import { label, OPENING, type NoteWords } from "../notes/note-words.ts";

export const en: NoteWords = {
  internal: `${label("internal(?:ly| only| use(?: only)?)?|privileged|to ?do")}|internal (?:note|comment)|privileged (?:and|&) confidential|${OPENING}(?:do not (?:send|share|forward)|(?:ask|tell) (?:the )?client)|(?:remove|delete) before sending|not for (?:the other side|circulation)|note (?:to|for) (?:the )?(?:client|self|file|team|partner)|just between us|our (?:leverage|strategy|playbook|fall-?backs?|walk[ -]?away|bottom line)|fall-?back position|if (?:pressed|pushed)`,
  courtesies:
    "client(?:'s)?|instructions?|subject|can(?:not)?|accept\\w*|agree\\w*|confirm\\w*|revert|tak(?:e|ing)|need|come|back|point|clause|change|wording|please|review|approval|would|have|has",
  conjunction: "and|or|but|if|unless|except|provided|plus|with",
  companyForm:
    "inc|incorporated|corp|co|ltd|limited|llc|llp|lp|pllc|plc|pc|na|sa|ag|bv|nv|gmbh|wll|fze|fzco|pjsc|jr|sr|esq",
  numberedThing:
    "unit|suite|ste|apt|apartment|flat|room|office|floor|building|lot|plot|box|p\\.?o|order|invoice|account|contract|policy|licen[cs]e|registration|reg|ref|reference|id|no|serial|item|sow|exhibit|schedule",
  nobody: "author|unknown",
};
