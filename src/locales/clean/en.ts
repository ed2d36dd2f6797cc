export const clean = {
  removed: {
    revision: "Revisions, now accepted: {{count, number}}",
    comment: "Comments: {{count, number}}",
    hidden: "Hidden text: {{count, number}}",
    property: "Document properties: {{count, number}}",
    people: "Records of people: {{count, number}}",
    path: "Paths of files and templates: {{count, number}}",
    data: "Data stored by other programs: {{count, number}}",
    history: "Marks of editing history: {{count, number}}",
  },
  left: "These embedded or linked files were not cleaned. Look at them yourself:",
};
