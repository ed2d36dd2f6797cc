import { useRef, type KeyboardEvent, type MouseEvent } from "react";
import type { XmlElement } from "../../hosts/ooxml/xml.ts";
import type { OpenFile } from "./open-file.ts";
import { PARAGRAPH_OF_NODE } from "./paragraph-view.tsx";

interface SelectionHandlers {
  readonly onMouseUp: (event: MouseEvent) => void;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

/** Turns a click, a drag or the arrow keys into a range of blocks. */
export function usePageSelection(
  file: OpenFile,
  indexes: ReadonlyMap<XmlElement, number>,
): SelectionHandlers {
  const movesStart = useRef(false);

  function indexAt(node: Node | null): number | undefined {
    const paragraph = (node instanceof Element ? node : node?.parentElement)?.closest("p");
    const element = paragraph && PARAGRAPH_OF_NODE.get(paragraph);
    return element ? indexes.get(element) : undefined;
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
      const { reading, selected: [first, last] = [-1, -1] } = file.getView();
      const { blocks } = reading.snapshot;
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
