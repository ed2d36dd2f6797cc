export const translate = {
  to: "Into",
  glossary: {
    title: "Glossary of terms and names",
    about: "Each is translated in just this way, wherever it stands.",
    draft: "Have the AI draft it",
    drafting: "Finding the terms and names…",
    original: "Term or name",
    translation: "Its translation",
    add: "Add an entry",
    remove: "Remove {{term}}",
  },
  selection: "Translate the selection",
  selectionAbout:
    "The translation takes the place of the selected paragraphs, as a tracked change.",
  whole: "The whole contract",
  sameLanguage: "The contract is in that language already. Choose another.",
  contract: "Make a bilingual contract",
  contractAbout: "A new file in two columns. This document is not changed.",
  alreadyBilingual: "This contract is in two languages already.",
  noFile:
    "This editor gives no copy of the file. Download it as a .docx, and open that in the browser app.",
  prevails: "The text that prevails",
  noClause: "Add no clause on language",
  sends:
    "The text that you translate, and the glossary, are sent to {{model}} at {{host}}. Drafting the glossary sends the whole contract.",
  sendsClause:
    "This contract is in two languages, so what you insert is sent to {{model}} at {{host}} to be translated, with the paragraph that it follows and the defined terms.",
  working: "Translating and checking…",
  progress: "Translating and checking: {{percent, number}}%",
  download: "Download the bilingual contract",
  stale: "The document has changed since this file was made. Make it again to include the changes.",
  placeholder: "[Not translated]",
  proved:
    "Paragraphs whose figures, dates, references, names and negations match in both languages: {{proved, number}} of {{total, number}}. The meaning is the AI's work, so have it read before signing.",
  toCheck: "Compare these yourself",
  untranslated: "The AI did not translate this paragraph.",
  mismatch: {
    original: "“{{text}}” has no match in the translation.",
    translation: "“{{text}}” has no match in the original.",
    name: "“{{text}}” is not always translated as “{{expected}}”.",
  },
  remark: {
    "clause-added": "A clause on the prevailing language was added to both columns: {{place}}.",
    "clause-not-added":
      "The clause on the prevailing language could not be added. Add it yourself.",
    "other-clause":
      "The contract already says something of its language. See that it still holds: {{place}}.",
    withheld: "Text that is hidden or addressed to an AI was not translated: {{place}}.",
    accepted: "The tracked changes are accepted in the new file.",
    contents: "The table of contents was not translated. Update it in Word.",
    objects: "Pictures and embedded objects are kept, and words inside them are not translated.",
  },
};
