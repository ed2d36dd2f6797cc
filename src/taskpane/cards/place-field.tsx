import { Field, Select } from "@fluentui/react-components";
import { useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { understand } from "../../core/contract/contract.ts";
import { siteFor, sitesFor } from "../../core/proposal/clause-site.ts";
import { inert } from "../../locales/isolated.ts";
import { useLayout } from "../controls/layout.ts";
import { useSnapshot, useWorkspace } from "../shell/store.ts";
import { clauseIn, moved, type Card, type SavedCard } from "./card.ts";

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
  const { saved } = card;
  const [sites, chosen] = useMemo(() => {
    const [contract, clause] = [understand(snapshot), clauseIn(saved, snapshot)];
    return clause
      ? [sitesFor(contract, clause), siteFor(contract, clause).sibling]
      : [[], undefined];
  }, [saved, snapshot]);
  if (sites.length < 2) return null;
  return (
    <Field size="small" label={t("card.goesAfter")}>
      <Select
        className={layout.shrunk}
        select={{ className: layout.shrunk }}
        value={chosen?.marker.line.block.id}
        onChange={(_, { value }) => {
          const changed = moved(card, workspace, value);
          if (!("status" in changed)) onChange(changed);
        }}
      >
        {sites.map(({ marker, address, heading, parent }) => (
          <option key={marker.line.order} value={marker.line.block.id}>
            {inert([address, heading || parent?.heading].filter(Boolean).join(" · "))}
          </option>
        ))}
      </Select>
    </Field>
  );
}
