export const ask = {
  title: "Ask",
  question: "What do you want to know?",
  example: "For example: who can terminate, and on what notice?",
  within: "Only the selected text",
  byMeaning: "Search by meaning too, which sends the whole contract to {{model}}",
  submit: "Answer",
  find: "Find clauses",
  working: "Reading…",
  sends:
    "Your question, the clauses found for it and the contract's headings are sent to {{model}} at {{host}}.",
  answer: "The answer",
  verified:
    "Written by an AI. Its figures, names and quotations were found in the clauses cited; its reading of them can still be wrong.",
  closest: "Closest clauses",
  party: "Party",
  off: "AI is off, so the closest clauses are shown instead of an answer.",
  nothingFound: "Nothing on this was found. Try the contract's own words.",
  notInDocument: "The AI found no answer in the clauses that it was given.",
  needsMore:
    "The answer seems to be in another part of the contract. Ask of the whole contract, or select that part.",
  truncated: "The AI's answer was cut off, so it is incomplete.",
  byWordsOnly: "The embedding model did not answer, so the search went by words alone.",
  cutShort: "The answer was cut short.",
  fault: {
    uncited: "The next sentence cited no clause that the AI was given.",
    value: "The next sentence had a figure or date that is not in its clause.",
    name: "The next sentence had a name that is not in its clause.",
    address: "The next sentence had a web or email address that is not in its clause.",
    quotation: "The next sentence misquoted its clause.",
    "first-person": "The next sentence spoke in the first person.",
  },
  declined: {
    prompts: "Verbatim answers questions about this contract, and not about its own instructions.",
    prediction: "Verbatim does not predict what a court would decide. Ask what the contract says.",
    "case-law": "Verbatim does not cite case law, since it could not verify it.",
    unrelated: "Verbatim answers only questions about this contract.",
  },
};
