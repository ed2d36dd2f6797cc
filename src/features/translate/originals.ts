import type { Contract } from "../../core/contract/contract.ts";
import { withheldIn } from "../../core/contract/visible.ts";
import type { BilingualFile } from "../../core/document/bilingual-file.ts";
import type { Block } from "../../core/document/snapshot.ts";
import { textForModel } from "../../core/edit/withheld.ts";
import { groupBy } from "../../core/group-by.ts";
import type { Range } from "../../core/text/characters.ts";
import { withTags } from "./tags.ts";

/** A paragraph that has a counterpart in the other column. */
export interface Original {
  readonly index: number;
  readonly block: Block;
  /** What the model is sent. Empty where nothing can be seen. */
  readonly text: string;
  readonly setOff: readonly Range[];
  /** True if some of it is hidden or speaks to a model, and so is not translated. */
  readonly isWithheld: boolean;
}

/** Every paragraph with words or a number, but for the entries of a table of contents. */
export function originalsOf({ snapshot, lines }: Contract, file: BilingualFile): Original[] {
  return [...groupBy(lines, ({ index }) => index)].flatMap(([index, own]) => {
    const block = snapshot.blocks[index];
    if (!block || block.isOffPage) return [];
    const isWithheld = own.some((line) => withheldIn(line).length > 0);
    const setOff = isWithheld ? [] : file.setOffIn(index);
    const text = isWithheld ? textForModel(snapshot, block) : withTags(block.text, setOff);
    return { index, block, setOff, isWithheld, text: text.trim() === "[…]" ? "" : text.trim() };
  });
}
