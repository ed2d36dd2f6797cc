export const compare = {
  compare: {
    about:
      "Makes a new file: the earlier version, with the later one’s differences as tracked changes. Nothing is uploaded.",
    old: "Earlier version",
    fresh: "Later version",
    open: "The open document",
    author: "Name on the changes",
    start: "Compare the files",
    working: "Comparing…",
    same: "No difference was found.",
    tracked: "Paragraphs and rows with tracked changes: {{count, number}}.",
    unshown: "The redline does not show these differences:",
  },
  unshown: {
    text: "Text",
    numbering: "Automatic numbers",
    hidden: "Hidden text that differs: the later version’s is left out",
    picture: "Pictures and embedded objects",
    link: "Links",
    field: "Fields and cross-references",
    control: "Content controls",
    table: "The layout of a table",
    comment: "Comments in the later version",
    layout: "Pages, sections or blank lines",
    formatting: "Formatting",
    untracked: "Rejecting the changes does not restore the earlier version here",
  },
};
