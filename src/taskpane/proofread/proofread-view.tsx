import { Button, mergeClasses } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Snapshot } from "../../core/document/snapshot.ts";
import {
  doubtsAbout,
  limitsOf,
  type Proofreading,
  type Slip,
} from "../../features/proofread/index.ts";
import { createCard, type SavedCard } from "../cards/card.ts";
import { DeckView } from "../cards/deck-view.tsx";
import { useDeck } from "../cards/use-deck.ts";
import { EvidenceView } from "../check/evidence-view.tsx";
import { destinationOf } from "../controls/destination.ts";
import { JobButton } from "../controls/job-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Prose } from "../controls/outside-text.tsx";
import { AiOff } from "../edit/ai-off.tsx";
import { runOnServer } from "../shell/backend.ts";
import { useLanguage } from "../shell/i18n.ts";
import { useJob } from "../shell/jobs.ts";
import { readAfresh } from "../shell/open-document.ts";
import { useSaved } from "../shell/saved-work.ts";
import { useAi, useWorkspace } from "../shell/store.ts";
import { worker } from "../worker/worker.ts";

/** A fix that passed the gates is saved as its card. */
interface SavedSlip extends Slip {
  readonly card?: SavedCard;
  readonly isDismissed?: boolean;
}

interface SavedProofreading extends Proofreading {
  /** The state of the document that the slips quote. */
  readonly snapshot: Snapshot;
  readonly slips: readonly SavedSlip[];
}

const NAME = "check.proofread";

const toSave = ({ fix, ...slip }: Slip): SavedSlip =>
  fix && "edits" in fix ? { ...slip, card: createCard(fix) } : { ...slip, fix };

export function ProofreadView(): ReactNode {
  const { t } = useTranslation();
  const [layout, language, ai, workspace] = [useLayout(), useLanguage(), useAi(), useWorkspace()];
  const [job, [done, save]] = [useJob(NAME), useSaved<SavedProofreading>(NAME)];
  const cards = done?.slips.flatMap(({ card }) => card ?? []);
  const deck = useDeck(`${NAME}.deck`, cards);

  function start(): void {
    job.start(async (signal) => {
      const { snapshot } = await readAfresh(workspace);
      const read = await worker.proofread.proofread(snapshot, language, runOnServer, signal);
      if (!read.failure || read.slips.length > 0) {
        save({ ...read, snapshot, slips: read.slips.map(toSave) });
        deck.restore();
      }
      return read.failure;
    });
  }

  return (
    <div className={layout.stack}>
      <p className={layout.prose}>{t("proofread.about")}</p>
      {ai ? (
        <>
          <JobButton
            job={job}
            label={t("proofread.start")}
            progress={t("proofread.working")}
            onStart={start}
          />
          <p className={layout.quiet}>{t("ai.sendsAll", destinationOf(ai))}</p>
        </>
      ) : (
        <AiOff />
      )}
      {done && (
        <DeckView
          deck={deck}
          title={t("proofread.results")}
          about={({ saved }) => {
            const slip = done.slips.find(({ card }) => card?.id === saved.id);
            return slip
              ? {
                  title: t(`proofread.kind.${slip.kind}`),
                  children: <Grounds slip={slip} snapshot={done.snapshot} />,
                }
              : {};
          }}
        >
          <p className={layout.quiet} role="status">
            {t(done.slips.length > 0 ? "proofread.byAi" : "proofread.none")}
          </p>
          {limitsOf(done, t).map((limit) => (
            <Notice key={limit} intent="warning">
              {limit}
            </Notice>
          ))}
          {done.slips.map(
            (slip, at) =>
              !slip.card &&
              !slip.isDismissed && (
                <article
                  key={at}
                  aria-label={t(`proofread.kind.${slip.kind}`)}
                  className={mergeClasses(layout.tight, layout.card)}
                >
                  <div className={layout.spread}>
                    <h3 className={layout.heading}>{t(`proofread.kind.${slip.kind}`)}</h3>
                    <span className={layout.quiet}>{t("proofread.foundByAi")}</span>
                  </div>
                  <Grounds slip={slip} snapshot={done.snapshot} />
                  <div className={layout.row}>
                    <Button
                      size="small"
                      appearance="subtle"
                      className={layout.shrunk}
                      onClick={() => {
                        save({
                          ...done,
                          slips: done.slips.with(at, { ...slip, isDismissed: true }),
                        });
                      }}
                    >
                      {t("card.dismiss")}
                    </Button>
                  </div>
                </article>
              ),
          )}
        </DeckView>
      )}
    </div>
  );
}

interface GroundsProps {
  readonly slip: Slip;
  readonly snapshot: Snapshot;
}

function Grounds({ slip, snapshot }: GroundsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Prose>{slip.why}</Prose>
      {slip.evidence.map((one, at) => (
        <EvidenceView key={at} evidence={one} snapshot={snapshot} />
      ))}
      {doubtsAbout(slip, t).map((doubt) => (
        <Notice key={doubt} intent="warning">
          {doubt}
        </Notice>
      ))}
    </>
  );
}
