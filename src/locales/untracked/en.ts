export const untracked = {
  untracked: {
    title: "Changed without tracking",
    found: "Changes made without tracking since the version that you sent: {{count, number}}.",
    none: "No untracked change of wording was found.",
    unchecked: "Untracked changes were not looked for, since the version that was sent is missing.",
    badge: "Not tracked",
    hidden: "These words have been made hidden text.",
    undoesAsk: "This takes back or alters one of your asks.",
    putBack: "Put our wording back",
  },
};
