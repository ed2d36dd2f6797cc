import { Button } from "@fluentui/react-components";
import { startTransition, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";

interface PagedProps<Item> {
  readonly items: readonly Item[];
  readonly first: number;
  readonly children: (item: Item, index: number) => ReactNode;
}

const PAGE = 50;

/** A long contract has hundreds of deadlines, and drawing them all at once would stall the pane. */
export function Paged<Item>({ items, first, children }: PagedProps<Item>): ReactNode {
  const [shown, more] = usePaged(items, first);
  return (
    <>
      {shown.map(children)}
      {more}
    </>
  );
}

/** The same, for a list that cannot hold the button. */
export function usePaged<Item>(
  items: readonly Item[],
  first: number,
): [shown: Item[], more: ReactNode] {
  const { t } = useTranslation();
  const [count, setCount] = useState(first);
  return [
    items.slice(0, count),
    items.length > count && (
      <Button
        size="small"
        appearance="subtle"
        onClick={() => {
          // React then draws them a few at a time.
          startTransition(() => {
            setCount(count + PAGE);
          });
        }}
      >
        {t("check.more", { count: items.length - count })}
      </Button>
    ),
  ];
}
