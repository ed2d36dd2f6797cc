export { enquiryOf, obstacleTo } from "./enquiry.ts";
export { inFolderOrder, isClutter } from "./folder.ts";
export type { ProgressStore } from "./progress.ts";
export { questionOf, readQuestions, type Questions } from "./questions.ts";
export { runTable, type TableFile } from "./run-table.ts";
export { isComplete, passingGaps, type Cell, type Enquiry, type Row, type Table } from "./table.ts";
