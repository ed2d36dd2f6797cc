import type { Block } from "../../core/document/snapshot.ts";
import type { WordState, WordStory } from "./read-word.ts";
import { textKey } from "./word-text.ts";

function selectedCells(): Promise<string[][]> {
  return new Promise((resolve) => {
    Office.context.document.getSelectedDataAsync<string[][]>(
      Office.CoercionType.Matrix,
      ({ status, value }) => {
        resolve(status === Office.AsyncResultStatus.Succeeded ? value : []);
      },
    );
  });
}

/**
 * Of several selected table rows, `getSelection` may give only the last (office-js #5388). Office's
 * older API gives the text of them all, so these are the cells above `last` that hold that text.
 */
export async function rowsAbove(
  { snapshot, spots }: WordState,
  story: WordStory,
  last: readonly Block[],
): Promise<Block[]> {
  const row = last[0]?.cell?.row;
  if (row === undefined || last.some(({ cell }) => cell?.row !== row)) return [];
  const above = (await selectedCells()).slice(0, -1).map((cells) => textKey(cells.join(" ")));
  const columns = new Set(last.map(({ cell }) => cell?.column));
  const found: Block[] = [];
  for (const [index, block] of snapshot.blocks.entries()) {
    const [spot, { cell }] = [spots[index], block];
    const words = cell && cell.row < row ? above[above.length - row + cell.row] : undefined;
    if (words === undefined || spot?.story !== story || !columns.has(cell?.column)) continue;
    const keys = [textKey(block.text), ...(story.keys[spot.first] ?? [])];
    if (!keys.some((key) => words.includes(key))) return [];
    found.push(block);
  }
  return found;
}
