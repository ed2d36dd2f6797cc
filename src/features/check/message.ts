import type { Sentences } from "./messages/en.ts";

/** The names in a sentence's `{{name}}` and `{{name, number}}`. */
type ValuesIn<Sentence> = Sentence extends `${string}{{${infer Value}}}${infer Rest}`
  ? (Value extends `${infer Name},${string}` ? Name : Value) | ValuesIn<Rest>
  : never;

/** A sentence's code and its values. It is put into words in the reader's language. */
export type FindingMessage = {
  [Code in keyof Sentences]: { readonly code: Code } & Readonly<
    Record<ValuesIn<Sentences[Code]>, string | number>
  >;
}[keyof Sentences];
