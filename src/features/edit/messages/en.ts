export const edit = {
  selected: "Selection",
  title: "Edit",
  ask: "Ask the AI",
  type: "Type it",
  instruction: "What should change?",
  example: "For example: make this mutual",
  suggest: "Suggest edits",
  stop: "Stop",
  working: "Drafting and checking…",
  comments: {
    open: "Use a comment as the instruction",
    none: "The document has no open comments.",
    use: "Do this",
  },
  wording: "Your wording",
  wordingHint: "Only the words that you change will be marked.",
  preview: "Preview the change",
};
