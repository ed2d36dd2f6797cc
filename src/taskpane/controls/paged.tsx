import { Button } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";

interface PagedProps<Item> {
  readonly items: readonly Item[];
  readonly first: number;
  readonly children: (item: Item, index: number) => ReactNode;
}

const PAGE = 50;

/** A long contract has hundreds of deadlines, and drawing them all at once would stall the pane. */
export function Paged<Item>({ items, first, children }: PagedProps<Item>): ReactNode {
  const { t } = useTranslation();
  const [shown, setShown] = useState(first);
  return (
    <>
      {items.slice(0, shown).map(children)}
      {items.length > shown && (
        <Button
          size="small"
          appearance="subtle"
          onClick={() => {
            setShown(shown + PAGE);
          }}
        >
          {t("check.more", { count: items.length - shown })}
        </Button>
      )}
    </>
  );
}
