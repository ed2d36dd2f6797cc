import { Link } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { reveal } from "../shell/open-document.ts";
import { useLayout } from "./layout.ts";
import { Name } from "./outside-text.tsx";
import { Paged } from "./paged.tsx";
import { useAddress } from "./use-address.ts";

interface PlacesProps {
  readonly snapshot: Snapshot;
  readonly indexes: readonly number[];
}

const FIRST_PAGE = 12;

/** Links to paragraphs, by their clause numbers. */
export function Places({ snapshot, indexes }: PlacesProps): ReactNode {
  const layout = useLayout();
  return (
    <div className={layout.row}>
      <Paged items={indexes} first={FIRST_PAGE}>
        {(index) => <PlaceLink key={index} snapshot={snapshot} index={index} />}
      </Paged>
    </div>
  );
}

function PlaceLink({
  snapshot,
  index,
}: {
  readonly snapshot: Snapshot;
  readonly index: number;
}): ReactNode {
  const { t } = useTranslation();
  const place = useAddress(snapshot, index);
  return (
    <Link
      aria-label={t("card.show", { place })}
      onClick={() => {
        reveal(snapshot, index);
      }}
    >
      <Name>{place}</Name>
    </Link>
  );
}
