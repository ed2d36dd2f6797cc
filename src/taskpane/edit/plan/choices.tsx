import { Checkbox, mergeClasses } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { Snapshot } from "../../../core/document/snapshot.ts";
import { useLayout } from "../../controls/layout.ts";
import { Paged } from "../../controls/paged.tsx";
import { Places } from "../../controls/places.tsx";

interface ChoicesProps<Item> {
  readonly snapshot: Snapshot;
  readonly items: readonly Item[];
  readonly chosen: readonly Item[];
  readonly isFixed?: boolean;
  readonly onChange: (chosen: Item[]) => void;
  /** The contract's words for an item. */
  readonly quote: (item: Item) => ReactNode;
  readonly remark?: (item: Item) => string | undefined;
}

const FIRST_PAGE = 20;

/** Places in the contract, each with a tick. */
export function Choices<Item extends { readonly index: number }>({
  snapshot,
  items,
  chosen,
  isFixed,
  onChange,
  quote,
  remark,
}: ChoicesProps<Item>): ReactNode {
  const layout = useLayout();
  return (
    <Paged items={items} first={FIRST_PAGE}>
      {(item, at) => (
        <div key={at} className={mergeClasses(layout.tight, layout.card)}>
          <div className={layout.spread}>
            <Places snapshot={snapshot} indexes={[item.index]} />
            <span className={layout.quiet}>{remark?.(item)}</span>
          </div>
          <Checkbox
            checked={chosen.includes(item)}
            disabled={isFixed}
            label={
              <span className={layout.prose} dir="auto" style={{ display: "block" }}>
                {quote(item)}
              </span>
            }
            onChange={(_, { checked }) => {
              onChange(items.filter((one) => (one === item ? checked : chosen.includes(one))));
            }}
          />
        </div>
      )}
    </Paged>
  );
}
