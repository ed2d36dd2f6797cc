import { Button } from "@fluentui/react-components";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Occurrence } from "../../core/rename/occurrence.ts";
import { renameEdits, type Renaming } from "../../core/rename/rename.ts";
import { isolated } from "../../locales/isolated.ts";
import { CardList, type Summary } from "../cards/card-list.tsx";
import { createCard, refresh } from "../cards/cards.ts";
import { useCards } from "../cards/use-cards.ts";
import { useLayout } from "../layout.ts";
import { Notice } from "../notice.tsx";
import { Choices } from "./choices.tsx";
import { InContext } from "./in-context.tsx";
import { Places, type Flow } from "./places.tsx";
import { StepHeading } from "./step-heading.tsx";

interface RenameViewProps {
  readonly flow: Flow;
  readonly renaming: Renaming;
}

export function RenameView({ flow, renaming }: RenameViewProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const { workspace, selection, onError } = flow;
  const { snapshot, from, to, mentions, lookAlikes, cautions } = renaming;
  const deck = useCards(workspace.host, onError);
  const { sync } = deck;
  const [chosen, setChosen] = useState<readonly Occurrence[]>([]);
  const [summary, setSummary] = useState<Summary & { unwritten: readonly number[] }>();
  const all = [...mentions, ...chosen];
  useEffect(() => {
    sync(selection.snapshot);
  }, [selection, sync]);

  async function show(): Promise<void> {
    const now = await workspace.host.read();
    const edits = renameEdits(renaming, chosen);
    deck.change(() =>
      edits.flatMap(({ verdict }) =>
        "edit" in verdict ? refresh(createCard(verdict.edit, "byYou"), now) : [],
      ),
    );
    setSummary({
      proposed: edits.length,
      setAside: edits.flatMap(({ verdict }) => ("reason" in verdict ? verdict.reason : [])),
      unwritten: [
        ...new Set(edits.flatMap(({ verdict, index }) => ("reason" in verdict ? index : []))),
      ],
      note: "",
    });
  }

  return (
    <>
      <StepHeading>
        {t("whole.rename.plan", { from: isolated(from), to: isolated(to) })}
      </StepHeading>
      <p className={layout.quiet}>
        {t("whole.rename.count", {
          mentions: all.length,
          paragraphs: new Set(all.map(({ index }) => index)).size,
        })}
      </p>
      {cautions.map((caution) => (
        <Notice key={caution} intent="warning">
          {t(`whole.caution.${caution}`)}
        </Notice>
      ))}
      {[...new Set(snapshot.warnings.map(({ code }) => code))]
        .filter((code) => code !== "hidden-text")
        .map((code) => (
          <Notice key={code} intent="warning">
            {t(`warning.${code}`)}
          </Notice>
        ))}
      {summary ? (
        <CardList deck={deck} summary={summary} canWrite={workspace.canWrite}>
          {summary.unwritten.length > 0 && (
            <div className={layout.tight}>
              <p className={layout.prose}>{t("whole.rename.unwritten")}</p>
              <Places flow={flow} snapshot={snapshot} indexes={summary.unwritten} />
            </div>
          )}
        </CardList>
      ) : (
        <>
          {lookAlikes.length > 0 && <p className={layout.prose}>{t("whole.rename.lookAlikes")}</p>}
          <Choices
            flow={flow}
            snapshot={snapshot}
            items={lookAlikes}
            chosen={chosen}
            onChange={setChosen}
            remark={({ doubt }) => doubt && t(`whole.doubt.${doubt}`)}
            quote={(one) => <InContext snapshot={snapshot} place={one} />}
          />
          <div className={layout.row}>
            <Button
              appearance="primary"
              disabledFocusable={all.length === 0}
              onClick={() => void show().catch(onError)}
            >
              {t("whole.rename.show")}
            </Button>
          </div>
        </>
      )}
    </>
  );
}
