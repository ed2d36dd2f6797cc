import { Badge } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Markup } from "../../core/document/markup.ts";
import { counterMeeting } from "../../features/negotiate/answers/counter.ts";
import { draftingSpot } from "../../features/negotiate/answers/take-back.ts";
import type { Issue } from "../../features/negotiate/changes/issues.ts";
import { tally, type Person, type Rehearsal } from "../../features/rehearse/rehearsal.ts";
import { STANCES } from "../../features/rehearse/roles/fields.ts";
import { isolated } from "../../locales/isolated.ts";
import type { Call } from "../../model/calls.ts";
import { Failure } from "../../model/outcome.ts";
import { useDeck } from "../cards/use-deck.ts";
import { Disclosure } from "../controls/disclosure.tsx";
import { JobButton } from "../controls/job-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Prose } from "../controls/outside-text.tsx";
import { ChangeCard } from "../negotiate/change-card.tsx";
import { CounterCards } from "../negotiate/counter-cards.tsx";
import { ANSWERING, type Negotiation } from "../negotiate/negotiation.ts";
import { Labelled, SentLog } from "../review/logs.tsx";
import { runOnServer } from "../shell/backend.ts";
import { useLanguage } from "../shell/i18n.ts";
import { useJob } from "../shell/jobs.ts";
import { reveal } from "../shell/open-document.ts";
import { worker } from "../worker/worker.ts";

export interface Rehearsed {
  readonly rehearsal: Rehearsal;
  readonly asks: readonly Issue[];
  /** The reading that the asks came from. */
  readonly markup: Markup;
  readonly calls: readonly Call[];
}

interface RehearsalViewProps {
  readonly rehearsed: Rehearsed;
  readonly negotiation: Negotiation;
}

const COLOURS = {
  accepts: "success",
  conditional: "warning",
  resists: "danger",
  unclear: "informative",
} as const;

const nameOf = (person: Person | undefined): string =>
  person ? `${isolated(person.name)} · ${isolated(person.job)}` : "";

export function RehearsalView({ rehearsed, negotiation }: RehearsalViewProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const { cast, transcripts, criticLog } = rehearsed.rehearsal;
  return (
    <>
      {transcripts.map(
        ({ gap }, person) =>
          gap !== undefined &&
          gap !== "waiting" && (
            <Notice key={person} intent="warning">
              {t("rehearse.gap", {
                name: isolated(cast[person]?.name ?? ""),
                why: t(`failure.${gap}`),
              })}
            </Notice>
          ),
      )}
      {rehearsed.asks.map((issue, index) => (
        <AskView
          key={issue.id}
          issue={issue}
          index={index}
          rehearsed={rehearsed}
          negotiation={negotiation}
        />
      ))}
      <div className={layout.tight}>
        <Disclosure label={t("rehearse.cast")}>
          {cast.map((person, index) => (
            <div key={index} className={layout.tight}>
              <p className={layout.heading}>{nameOf(person)}</p>
              <Prose>{person.temperament}</Prose>
              {person.facts.map(({ fact, source, quote }, at) => (
                <Labelled
                  key={at}
                  label={t(`rehearse.source.${source}`) + (quote && `: ${isolated(quote)}`)}
                >
                  {fact}
                </Labelled>
              ))}
            </div>
          ))}
        </Disclosure>
        <Disclosure label={t("rehearse.transcripts")}>
          {transcripts.map(({ turns }, person) => (
            <div key={person} className={layout.tight}>
              <p className={layout.heading}>{nameOf(cast[person])}</p>
              {turns.map(({ question, answer }, at) => (
                <Labelled key={at} label={isolated(question)}>
                  {answer}
                </Labelled>
              ))}
            </div>
          ))}
        </Disclosure>
        <Disclosure label={t("review.criticLog")}>
          {criticLog.map(({ person, answer, verdict, reason }, at) => (
            <div key={at}>
              <p className={layout.heading}>{t(`rehearse.verdict.${verdict}`)}</p>
              <Labelled label={nameOf(cast[person])}>{answer}</Labelled>
              <Prose isQuiet>{reason}</Prose>
            </div>
          ))}
        </Disclosure>
        <SentLog calls={rehearsed.calls} />
      </div>
    </>
  );
}

function AskView({
  issue,
  index,
  rehearsed: { rehearsal, markup },
  negotiation,
}: RehearsalViewProps & { readonly issue: Issue; readonly index: number }): ReactNode {
  const { t } = useTranslation();
  const name = `${ANSWERING}.rehearsal.${issue.id}`;
  const [language, job, deck] = [useLanguage(), useJob(name), useDeck(`${name}.deck`)];
  const layout = useLayout();
  const [meeting, setMeeting] = useState<number>();
  const { voices, missing } = tally(rehearsal, index);
  const stances = STANCES.filter((stance) => voices[stance].length > 0);

  async function meet(condition: string, signal: AbortSignal): Promise<Failure | undefined> {
    const now = await negotiation.readAgain();
    const request = counterMeeting(condition, negotiation.round.side?.sides.us[0] ?? "");
    const { blocks } = draftingSpot(issue, markup, now);
    const draft = await worker.negotiate.draftCounter(
      { ...request, snapshot: now.snapshot, blocks, language },
      runOnServer,
      signal,
    );
    if (draft.kind !== "value") return draft;
    deck.replace(draft.value);
    return undefined;
  }

  return (
    <ChangeCard
      place={issue.place}
      passages={issue.passages}
      badges={
        <>
          {stances.map((stance) => (
            <Badge key={stance} appearance="tint" color={COLOURS[stance]}>
              {t("review.tally", {
                status: t(`rehearse.stance.${stance}`),
                count: voices[stance].length,
              })}
            </Badge>
          ))}
          {missing.length > 0 && (
            <Badge appearance="outline">
              {t("review.tally", {
                status: t("rehearse.missing"),
                count: missing.length,
              })}
            </Badge>
          )}
        </>
      }
      onReveal={() => {
        reveal(markup.snapshot, issue.place.block);
      }}
    >
      {stances.flatMap((stance) =>
        voices[stance].map(({ person, turn: { answer, condition } }) => (
          <div key={person} className={layout.tight}>
            <Labelled
              label={`${t(`rehearse.stance.${stance}`)} · ${nameOf(rehearsal.cast[person])}`}
            >
              {answer}
            </Labelled>
            {condition && (
              <JobButton
                size="small"
                job={meeting === person ? job : { ...job, isRunning: false, failure: undefined }}
                label={t("rehearse.toCounter")}
                progress={t("negotiate.counter.drafting")}
                isReady={!job.isRunning}
                onStart={() => {
                  setMeeting(person);
                  job.start((signal) => meet(condition, signal));
                }}
              />
            )}
          </div>
        )),
      )}
      <CounterCards deck={deck} negotiation={negotiation} />
    </ChangeCard>
  );
}
