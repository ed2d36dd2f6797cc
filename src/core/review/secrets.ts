import { blocksAt, passageOf } from "../document/snapshot.ts";
import { wordingOf, type VerifiedEdit } from "../edit/verify.ts";
import type { Secrets } from "../gates/leaks.ts";
import type { PlaybookRule } from "../playbook/playbook.ts";

/** All of a rule that lies behind its opening position. */
export const privateTextsOf = (rule: PlaybookRule): string[] => [
  ...(rule.fallbacks ?? []),
  rule["walk-away"] ?? "",
];

/** What a comment on this edit must not give away. */
export function secretsAround(edit: VerifiedEdit, texts: readonly string[]): Secrets {
  const passage = passageOf(blocksAt(edit.snapshot.blocks, edit.place));
  return {
    texts,
    shared: [passage, wordingOf(edit), ...edit.added.map(({ text }) => text)].join("\n"),
  };
}
