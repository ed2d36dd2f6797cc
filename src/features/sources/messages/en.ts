export const sources = {
  about:
    "Order forms, amendments, emails and statutes. Review, Ask, Edit and Draft read them beside the contract, and never change them.",
  drop: "Drop Word, PDF, Excel or text files here",
  add: "Add papers",
  reading: "Reading {{name}}…",
  known: "The other side has this",
  remove: "Remove {{name}}",
  sent: "They are sent to the AI with the contract. Nothing is written to the other side from one that is not ticked.",
  held: "It is held back, since it has words that only a private paper has.",
  searched: "searched, not read whole",
  unread: "Not read, since AI is off",
  see: "Rests on",
  quote: "“{{quote}}”",
  undrafted:
    "{{name}} is private, so the clauses were not drafted from it. Mark it as known to the other side, or put its terms in your notes.",
  excess: {
    count: "A matter may have up to {{most, number}} other papers.",
    characters: "The other papers may have up to {{most, number}} characters in all.",
  },
};
