/** All that the pane can have a worker do. Each is fetched when it is first called. */
export const MODULES = {
  ask: () => import("../ask/work.ts"),
  audit: () => import("../audit/work.ts"),
  cards: () => import("../cards/work.ts"),
  check: () => import("../check/work.ts"),
  contract: () => import("./contract.ts"),
  draft: () => import("../draft/work.ts"),
  edit: () => import("../edit/work.ts"),
  file: () => import("../browser/work.ts"),
  negotiate: () => import("../negotiate/work.ts"),
  paper: () => import("../../hosts/files/open-paper.ts"),
  playbook: () => import("../playbook/work.ts"),
  proofread: () => import("../proofread/work.ts"),
  rehearse: () => import("../rehearse/work.ts"),
  reports: () => import("../../reports/writers.ts").then(({ WRITERS }) => WRITERS),
  review: () => import("../review/work.ts"),
  table: () => import("../table/work.ts"),
  translate: () => import("../translate/work.ts"),
};

export type ModuleName = keyof typeof MODULES;
