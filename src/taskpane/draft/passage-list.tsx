import { Button, Checkbox } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Passage } from "../../features/draft/passages.ts";
import { useLayout } from "../controls/layout.ts";
import { Name } from "../controls/outside-text.tsx";
import type { Wizard } from "./use-wizard.ts";

interface PassageListProps {
  readonly passages: readonly Passage[];
  /** The clauses were written from other ticks. */
  readonly isStale: boolean;
  readonly wizard: Wizard;
}

/** Which of her notes the clauses were written from, for the lawyer to overrule. */
export function PassageList({ passages, isStale, wizard }: PassageListProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  return (
    <div role="group" aria-label={t("draft.passages.title")} className={layout.tight}>
      <h2 className={layout.heading}>{t("draft.passages.title")}</h2>
      <p className={layout.quiet}>{t(isStale ? "draft.passages.stale" : "draft.passages.why")}</p>
      {passages.map(({ text, isForContract }, at) => (
        <Checkbox
          key={at}
          checked={isForContract}
          label={<Name>{text}</Name>}
          onChange={() => {
            wizard.choose(passages.with(at, { text, isForContract: !isForContract }));
          }}
        />
      ))}
      {isStale && (
        <Button appearance="primary" onClick={wizard.approve}>
          {t("draft.passages.redraft")}
        </Button>
      )}
    </div>
  );
}
