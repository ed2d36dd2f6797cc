export const wholeContract = {
  request: "What should change in the contract?",
  example: "For example: send notices by email, not fax",
  makePlan: "Make a plan",
  planning: "Finding the clauses…",
  sent: "Plans and edits come from an AI and can be wrong. Your request, the contract's headings and the clauses concerned are sent to {{model}} at {{host}}.",
  aiOff: "AI is off, so only renaming works here. Nothing is sent anywhere.",
  back: "Start again",
  rename: {
    title: "Rename a party or a term",
    from: "Current name",
    to: "New name",
    find: "Find every mention",
    plan: "Rename “{{from}}” to “{{to}}”",
    count:
      "Mentions: {{mentions, number}}. Paragraphs: {{paragraphs, number}}. No AI is used. Comments, document properties and pictures are not renamed, so check those for the old name.",
    lookAlikes: "These may be something else. Tick any that should change too.",
    show: "Show the edits",
    unwritten: "These mentions were not renamed. Change them in the document yourself.",
  },
  problem: {
    "bad-name": "Give both names, each on one line and in up to 200 characters.",
    "same-name": "The two names are the same.",
    "not-found": "That name is not in the document. Check its spelling and capitals.",
  },
  doubt: {
    "longer-name": "Part of a longer name",
    "other-form": "Another form of the word",
    capitals: "In capitals, so it may be the ordinary word",
    "run-together": "Joined to another word",
    address: "Part of an email or web address",
  },
  caution: {
    "name-taken": "The contract already defines the new name.",
    agreement:
      "The two names may differ in gender. Check the verbs and pronouns that go with them.",
    number:
      "One name is plural and the other is not. Check the verbs and pronouns that go with them.",
    ezafe: "The new name ends in a vowel. Add the ezafe wherever the old name left it unwritten.",
  },
  leftIn: {
    comments: "The old name is still in the comments.",
    properties: "The old name is still in the document’s properties.",
    pictures: "The old name is still in a watermark or a picture’s description.",
  },
  kind: {
    question: "A question",
    "local-edit": "Change these clauses",
    "global-edit": "Change it everywhere",
    "new-clause": "Add a clause",
    deletion: "Delete these clauses",
  },
  plan: {
    title: "Plan: {{kind}}",
    trim: "Nothing has been drafted yet. Untick any clause that should stay as it is.",
    read: "Nothing has been drafted yet. The AI will write the new clause, and change a ticked one only if it must.",
    words: "Every paragraph that mentions: {{words}}",
    empty: "No clause was found for this request. Name the clause, or select it under Selection.",
    draft: "Draft the edits",
    progress: "Drafting and checking: {{done, number}} of {{total, number}}",
    incomplete: "This change is incomplete: some of the plan was not drafted.",
    rest: "Draft the rest",
    untouched: "In the plan, but with no edit:",
  },
  affects: {
    title: "What this affects",
    none: "No definition, reference or translation was found to be affected.",
    "definition-changed": "The definition of “{{term}}” changed. It is used in:",
    "definition-removed": "“{{term}}” is no longer defined, but is still used in:",
    "reference-broken": "“{{cited}}” referred to a clause that has gone. It stands in:",
    "reference-shifted":
      "“{{cited}}” refers to a clause that now has another number. It stands in:",
    "reference-field":
      "“{{cited}}” is an automatic reference to a clause that now has another number. Update the fields in Word once the changes are accepted. It stands in:",
    twin: "The same clause in the other language has not changed:",
    draftTwin: "Have the AI draft it",
  },
};
