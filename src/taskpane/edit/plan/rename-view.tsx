import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { proposeEach } from "../../../core/proposal/proposal.ts";
import { renameEdits, type Renaming } from "../../../features/edit/rename/rename.ts";
import { isolated } from "../../../locales/isolated.ts";
import { DeckView } from "../../cards/deck-view.tsx";
import { useDeck } from "../../cards/use-deck.ts";
import { useLayout } from "../../controls/layout.ts";
import { Notice } from "../../controls/notice.tsx";
import { Places } from "../../controls/places.tsx";
import { useSaved } from "../../shell/saved-work.ts";
import { Choices } from "./choices.tsx";
import { InContext } from "./in-context.tsx";
import { PLAN } from "./saved-plan.ts";
import { StepHeading } from "./step-heading.tsx";

interface RenameViewProps {
  readonly renaming: Renaming;
}

export function RenameView({ renaming }: RenameViewProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();

  const { snapshot, from, to, mentions, lookAlikes, cautions } = renaming;
  const deck = useDeck(`${PLAN}.deck`);
  const [ticked, setTicked] = useSaved<number[]>(`${PLAN}.ticked`, []);
  const [unwritten, setUnwritten] = useSaved<number[]>(`${PLAN}.unwritten`, []);
  const chosen = lookAlikes.filter((_, index) => ticked.includes(index));
  const all = [...mentions, ...chosen];

  function show(): void {
    const edits = renameEdits(renaming, chosen);
    setUnwritten([
      ...new Set(edits.flatMap(({ verdict, index }) => ("reason" in verdict ? index : []))),
    ]);
    deck.replace(
      proposeEach(
        edits.map(({ verdict }) => verdict),
        "lawyer",
      ),
    );
  }

  return (
    <>
      <StepHeading>
        {t("wholeContract.rename.plan", { from: isolated(from), to: isolated(to) })}
      </StepHeading>
      <p className={layout.quiet}>
        {t("wholeContract.rename.count", {
          mentions: all.length,
          paragraphs: new Set(all.map(({ index }) => index)).size,
        })}
      </p>
      {cautions.map((caution) => (
        <Notice key={caution} intent="warning">
          {t(`wholeContract.caution.${caution}`)}
        </Notice>
      ))}
      {[...new Set(snapshot.warnings.map(({ code }) => code))]
        .filter((code) => code !== "hidden-text")
        .map((code) => (
          <Notice key={code} intent="warning">
            {t(`warning.${code}`)}
          </Notice>
        ))}
      {deck.summary ? (
        <DeckView deck={deck} title={t("results.title")}>
          {unwritten.length > 0 && (
            <div className={layout.tight}>
              <p className={layout.prose}>{t("wholeContract.rename.unwritten")}</p>
              <Places snapshot={snapshot} indexes={unwritten} />
            </div>
          )}
        </DeckView>
      ) : (
        <>
          {lookAlikes.length > 0 && (
            <p className={layout.prose}>{t("wholeContract.rename.lookAlikes")}</p>
          )}
          <Choices
            snapshot={snapshot}
            items={lookAlikes}
            chosen={chosen}
            onChange={(some) => {
              setTicked(some.map((one) => lookAlikes.indexOf(one)));
            }}
            remark={({ doubt }) => doubt && t(`wholeContract.doubt.${doubt}`)}
            quote={(one) => <InContext snapshot={snapshot} place={one} />}
          />
          <div className={layout.row}>
            <Button appearance="primary" disabledFocusable={all.length === 0} onClick={show}>
              {t("wholeContract.rename.show")}
            </Button>
          </div>
        </>
      )}
    </>
  );
}
