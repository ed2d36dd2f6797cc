import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { proposeEach } from "../../../core/proposal/proposal.ts";
import type { Renaming } from "../../../features/edit/rename/rename.ts";
import { isolated } from "../../../locales/isolated.ts";
import { DeckView } from "../../cards/deck-view.tsx";
import { useDeck } from "../../cards/use-deck.ts";
import { Checking } from "../../controls/checking.tsx";
import { useLayout } from "../../controls/layout.ts";
import { Notice } from "../../controls/notice.tsx";
import { Places } from "../../controls/places.tsx";
import { useJob } from "../../shell/jobs.ts";
import { useSaved } from "../../shell/saved-work.ts";
import { useWorked } from "../../worker/use-worked.ts";
import { worker } from "../../worker/worker.ts";
import { Choices } from "./choices.tsx";
import { InContext } from "./in-context.tsx";
import { PLAN, type SavedRenaming } from "./saved-plan.ts";
import { StepHeading } from "./step-heading.tsx";

export function RenameView({ saved }: { readonly saved: SavedRenaming }): ReactNode {
  const { t } = useTranslation();
  const { now: found } = useWorked(worker.edit.planRename, [saved.snapshot, saved.from, saved.to]);
  if (!found) return <Checking />;
  return "problem" in found ? (
    <Notice intent="warning">{t(`wholeContract.problem.${found.problem}`)}</Notice>
  ) : (
    <Mentions renaming={found} />
  );
}

function Mentions({ renaming }: { readonly renaming: Renaming }): ReactNode {
  const { t } = useTranslation();
  const [layout, job] = [useLayout(), useJob(PLAN)];

  const { snapshot, from, to, mentions, lookAlikes, cautions } = renaming;
  const deck = useDeck(`${PLAN}.deck`);
  const [ticked, setTicked] = useSaved<number[]>(`${PLAN}.ticked`, []);
  const [unwritten, setUnwritten] = useSaved<number[]>(`${PLAN}.unwritten`, []);
  const chosen = lookAlikes.filter((_, index) => ticked.includes(index));
  const all = [...mentions, ...chosen];

  async function show(_: AbortSignal, isWanted: () => boolean): Promise<void> {
    const edits = await worker.edit.renameEdits(renaming, chosen);
    if (!isWanted()) return;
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
            isFixed={job.isRunning}
            onChange={(some) => {
              setTicked(some.map((one) => lookAlikes.indexOf(one)));
            }}
            remark={({ doubt }) => doubt && t(`wholeContract.doubt.${doubt}`)}
            quote={(one) => <InContext snapshot={snapshot} place={one} />}
          />
          <div className={layout.row}>
            <Button
              appearance="primary"
              disabledFocusable={all.length === 0 || job.isRunning}
              onClick={() => {
                job.start(show);
              }}
            >
              {t("wholeContract.rename.show")}
            </Button>
          </div>
        </>
      )}
    </>
  );
}
