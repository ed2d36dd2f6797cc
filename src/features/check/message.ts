/** What a rule can say, with the values that each sentence needs. The locales word it. */
interface Sentences {
  "words-digits": "first" | "second";
  "two-currencies": "first" | "second";
  "rial-toman": "first" | "second";
  "impossible-date": "date";
  "wrong-weekday": "date" | "weekday";
  "calendars-differ": "first" | "second";
  "ends-before-start": "start" | "end";
  "missing-clause": "reference";
  "missing-schedule": "reference";
  "unattached-schedules": "count";
  "unresolved-references": "count";
  "wrong-caption": "reference" | "caption" | "heading";
  "repeated-number": "clause";
  "skipped-number": "previous" | "clause";
  "wrong-number": "previous" | "clause";
  "wrong-count": "stated" | "count";
  "undefined-term": "term";
  "undefined-terms": "count";
  "borrowed-terms": "count";
  "unused-term": "term";
  "unused-terms": "count";
  "defined-twice": "term";
  "terms-defined-twice": "count";
  "party-name": "name" | "variant";
  blanks: "count";
  brackets: "count";
  "drafting-note": never;
  "drafting-notes": "count";
  "hidden-text": "count";
  "invisible-characters": "count";
  "addressed-to-ai": never;
  "values-differ": "first" | "second";
  "value-in-one-language": "value";
  "one-language": never;
}

export type MessageCode = keyof Sentences;

export type Message = {
  [Code in MessageCode]: { readonly code: Code } & Readonly<
    Record<Sentences[Code], string | number>
  >;
}[MessageCode];
