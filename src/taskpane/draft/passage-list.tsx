import { Button, Checkbox } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Passage } from "../../features/draft/passages.ts";
import { useLayout } from "../controls/layout.ts";
import { Name } from "../controls/outside-text.tsx";
import { useSaved } from "../shell/saved-work.ts";

interface PassageListProps {
  readonly passages: readonly Passage[];
  readonly onRedraft: (chosen: readonly Passage[]) => void;
}

/** Which of her notes the clauses were written from, for the lawyer to overrule. */
export function PassageList({ passages, onRedraft }: PassageListProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const [chosen, setChosen] = useSaved("draft.tailored.passages", passages);
  const isChanged = chosen.some((one, at) => one.isForContract !== passages[at]?.isForContract);
  return (
    <div role="group" aria-label={t("draft.passages.title")} className={layout.tight}>
      <h2 className={layout.heading}>{t("draft.passages.title")}</h2>
      <p className={layout.quiet}>{t(isChanged ? "draft.passages.stale" : "draft.passages.why")}</p>
      {chosen.map(({ text, isForContract }, at) => (
        <Checkbox
          key={at}
          checked={isForContract}
          label={<Name>{text}</Name>}
          onChange={() => {
            setChosen(chosen.with(at, { text, isForContract: !isForContract }));
          }}
        />
      ))}
      {isChanged && (
        <Button
          onClick={() => {
            onRedraft(chosen);
          }}
        >
          {t("draft.passages.redraft")}
        </Button>
      )}
    </div>
  );
}
