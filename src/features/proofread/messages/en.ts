export const proofread = {
  title: "Proofread with AI",
  about:
    "The AI reads for slips of meaning, such as the wrong party, a dropped “not”, or clauses that contradict each other.",
  start: "Proofread the contract",
  working: "Reading the contract…",
  results: "Possible slips",
  byAi: "These are the AI's opinion. Each quote was found in the contract.",
  foundByAi: "Found by the AI",
  none: "The AI found no slip of meaning. It can miss some.",
  unfinished: "The AI did not read all of the contract.",
  inParts:
    "The contract was too long to read at once, so clauses far from each other were not compared.",
  setAside: "Left out, because their quotes are not in the contract: {{count, number}}",
  partlyQuoted: "It also relied on words that are not in the contract.",
  unverified: "Not found in the contract: {{words}}",
  fixRefused: "Its correction was set aside. {{why}}",
  kind: {
    party: "Wrong party",
    negation: "Negation dropped or added",
    contradiction: "Contradiction",
    "wrong-word": "Wrong word",
    reference: "Wrong reference",
    figure: "Wrong figure",
    omission: "Words left out",
  },
};
