export const advice = {
  advise: "Draft an answer to every issue",
  adviseRest: "Finish the answers",
  advising: {
    weigh: "Weighed: {{done, number}} of {{total, number}}",
    answer: "Drafting the answers…",
    reply: "Writing the comments and the cover note…",
  },
  adviseSends:
    "The contract, their changes, the playbook and your instructions are sent to {{model}} at {{host}}. Nothing is written until you apply it.",
  adviseSendsClauses:
    "The changed clauses, what they define and cite, the other headings, the playbook and your instructions are sent to {{model}} at {{host}}.",
  sendsAll: "Let the AI read the whole contract, to see what their changes do to other clauses",
  worksWith: "It works together with: {{places}}",
  allowed: "The client's instructions allow it: “{{words}}”",
  draft: {
    answer: {
      accept: "Suggested answer: accept",
      reject: "Suggested answer: reject",
      counter: "Suggested answer: counter",
      reply: "Suggested reply",
    },
    ground: {
      format: "Only the formatting has changed.",
      unseen:
        "It has hidden words, or words addressed to an AI, and the AI was not shown them. Read them yourself.",
      "no-counter": "No other answer passed the checks, so this one keeps our wording.",
    },
    proved: "{{rule}}: goes no further than “{{limit}}”. The figure was checked without AI.",
    judged: "{{rule}}: goes no further than “{{limit}}”, as judged by AI.",
    apply: "Give this answer",
  },
  coverNote: {
    why: "It describes each answer as you have given it or, until then, as it is suggested.",
    stale: "You have changed an answer since this was written.",
    again: "Write the cover note again",
  },
  trades: {
    title: "Trades to keep in hand",
    about: "For your side alone. None of this is in the answers or the cover note.",
    give: "We give",
    get: "We get",
  },
};
