/** A contract's words, or a name, keep their own direction inside one of our sentences. */
export const isolated = (text: string): string => `\u2068${text}\u2069`;
