/** ISO 32000-1, annex H.3: readers allow this much before a PDF's header. */
export const PDF_HEADER_WITHIN = 1024;

export const isPdf = (bytes: Uint8Array): boolean =>
  String.fromCharCode(...bytes.subarray(0, PDF_HEADER_WITHIN)).includes("%PDF-");

/** A Word file may hold a PDF, unpacked and near its start. */
export const isPdfContract = (name: string, bytes: Uint8Array): boolean =>
  /\.pdf$/i.test(name) || (isPdf(bytes) && String.fromCharCode(...bytes.subarray(0, 2)) !== "PK");

export const isWordFile = (name: string): boolean => /\.do[ct][xm]?$/i.test(name);
export const isWorkbook = (name: string): boolean => /\.xls[xm]$/i.test(name);
export const isOtherWorkbook = (name: string): boolean => /\.(?:xlsb?|ods|numbers)$/i.test(name);

/** For a file chooser. */
export const PAPER_FILES = ".docx,.docm,.dotx,.pdf,.txt,.md,.markdown,.xlsx,.xlsm,.csv,.tsv";
