/** A template's `{effective_date}` is copied as it is, and its words are of neither language. */
export const MERGE_FIELD = /\{{1,2}[\w.]+\}{1,2}/g;

export const withoutMergeFields = (text: string): string => text.replace(MERGE_FIELD, "…");
