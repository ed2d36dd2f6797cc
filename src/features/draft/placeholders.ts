/** `{fee}` stands for an answer, and `{clause:law}` for the number of a clause. */
export const PLACEHOLDER = /\{+\s*([^{}]*?)\s*\}+/g;
export const CLAUSE_PREFIX = "clause:";
export const PARTY_PLACEHOLDERS = ["first-party-name", "second-party-name"] as const;

export const placeholdersIn = (text: string): string[] =>
  Array.from(text.matchAll(PLACEHOLDER), ([, name = ""]) => name);

/** In one pass, so that braces in an answer stay as they were typed. */
export const fill = (text: string, valueOf: (name: string) => string): string =>
  text.replace(PLACEHOLDER, (_, name: string) => valueOf(name));

export const blank = (label: string): string => `[${label}]`;

/** Has a group, so that splitting on it keeps the blanks. */
export const BLANK = /(\[[^[\]]+\])/g;
