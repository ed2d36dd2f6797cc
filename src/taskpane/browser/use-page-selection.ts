import { useRef, type KeyboardEvent, type MouseEvent } from "react";
import type { Block } from "../../core/document/snapshot.ts";
import type { Opened } from "./opening.ts";

interface SelectionHandlers {
  readonly onMouseUp: (event: MouseEvent) => void;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

/** Turns a click, a drag or the arrow keys into a range of blocks. */
export function usePageSelection(
  file: Opened,
  blocks: readonly Block[],
  indexOf: (paragraph: HTMLElement) => number | undefined,
): SelectionHandlers {
  const movesStart = useRef(false);

  function indexAt(node: Node | null): number | undefined {
    const paragraph = (node instanceof Element ? node : node?.parentElement)?.closest("p");
    return paragraph ? indexOf(paragraph) : undefined;
  }

  return {
    onMouseUp({ target, detail: clicks }) {
      const { anchorNode = null, focusNode = null, isCollapsed = true } = getSelection() ?? {};
      // A triple click ends at the start of the next paragraph, which the user did not mean.
      const nodes = isCollapsed || clicks > 1 ? [target as Node] : [anchorNode, focusNode];
      const ends = nodes.flatMap((node) => indexAt(node) ?? []);
      if (ends.length > 0) file.select(Math.min(...ends), Math.max(...ends));
    },

    onKeyDown(event) {
      const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!step) return;
      event.preventDefault();
      const [first, last] = file.getView().selected ?? [-1, -1];
      if (first === last || !event.shiftKey) movesStart.current = step < 0;
      let next = (movesStart.current ? first : last) + step;
      while (blocks[next]?.text.trim() === "") next += step;
      if (!blocks[next]) return;
      const fixed = event.shiftKey && first >= 0 ? (movesStart.current ? last : first) : next;
      getSelection()?.removeAllRanges();
      file.select(Math.min(fixed, next), Math.max(fixed, next), true);
    },
  };
}
