import { understand } from "../../core/contract/contract.ts";
import { forModel } from "../../core/contract/for-model.ts";
import type { Selection } from "../../core/document/host.ts";
import type { Markup } from "../../core/document/markup.ts";
import { MAX_INSTRUCTION_LENGTH } from "../../model/fields.ts";

export interface CommentRequest {
  readonly author: string;
  /** Only the words that a reader sees. */
  readonly instruction: string;
  /** Of the paragraph that it stands on. */
  readonly index: number;
  readonly selection: Selection;
}

/** Each open comment and reply, as the request that it would make. One on a clause's first paragraph is about all of the clause. */
export function commentRequests({ snapshot, threads }: Markup): CommentRequest[] {
  const { clauses } = understand(snapshot);
  return threads.flatMap(({ block: index, isResolved, remarks }) => {
    const clause = clauses.find(({ marker }) => marker.line.index === index);
    const blocks = [
      ...new Set(
        clause?.lines.map(({ block }) => block) ?? snapshot.blocks.slice(index, index + 1),
      ),
    ];
    return (isResolved ? [] : remarks).flatMap(({ author, text, hiddenWords }) => {
      const instruction = forModel(text, hiddenWords).trim();
      return instruction === "" || instruction.length > MAX_INSTRUCTION_LENGTH
        ? []
        : { author, instruction, index, selection: { snapshot, blocks } };
    });
  });
}
