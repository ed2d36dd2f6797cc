import { Field, Select } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { inert } from "../../locales/isolated.ts";
import { useLayout } from "../controls/layout.ts";
import { attempt } from "../shell/jobs.ts";
import { useSnapshot, useWorkspace } from "../shell/store.ts";
import { useWorked } from "../worker/use-worked.ts";
import { worker } from "../worker/worker.ts";
import type { Card, SavedCard } from "./card.ts";
import { placingIn } from "./standings.ts";

/** A long contract has thousands of places. So many are listed only in the field that is in use. */
const MOST_AT_ONCE = 200;

/** Lets the lawyer move a new clause. The numbers after it follow. */
export function PlaceField({
  card,
  onChange,
}: {
  readonly card: Card;
  readonly onChange: (card: SavedCard) => void;
}): ReactNode {
  const { t } = useTranslation();
  const [layout, workspace, snapshot] = [useLayout(), useWorkspace(), useSnapshot()];
  const { last: sites } = useWorked(worker.cards.sitesIn, [snapshot, card.saved]);
  const [isInUse, setIsInUse] = useState(false);
  if (!sites || sites.all.length < 2) return null;
  const listsAll = isInUse || sites.all.length <= MOST_AT_ONCE;

  async function move(after: string): Promise<void> {
    const changed = await worker.cards.moved(card, placingIn(workspace), after);
    if (!("status" in changed)) onChange(changed);
  }
  return (
    <Field size="small" label={t("card.goesAfter")}>
      <Select
        className={layout.shrunk}
        select={{ className: layout.shrunk }}
        value={sites.chosen}
        onFocus={() => {
          setIsInUse(true);
        }}
        onBlur={() => {
          setIsInUse(false);
        }}
        onChange={(_, { value }) => {
          attempt(move(value));
        }}
      >
        {sites.all.flatMap(({ id, name }, at) =>
          listsAll || id === sites.chosen ? (
            <option key={at} value={id}>
              {inert(name)}
            </option>
          ) : (
            []
          ),
        )}
      </Select>
    </Field>
  );
}
