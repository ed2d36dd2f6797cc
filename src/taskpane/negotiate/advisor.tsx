import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { untrackedId } from "../../features/negotiate/changes/changes.ts";
import { isCosmetic } from "../../features/negotiate/changes/issues.ts";
import { placeText, placesOf } from "../../features/negotiate/wording.ts";
import { unverifiedText } from "../../features/review/wording.ts";
import { isolated } from "../../locales/isolated.ts";
import type { Call } from "../../model/calls.ts";
import { CopyButton } from "../controls/copy-button.tsx";
import { destinationOf } from "../controls/destination.ts";
import { Disclosure } from "../controls/disclosure.tsx";
import { JobButton } from "../controls/job-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Prose } from "../controls/outside-text.tsx";
import { SentLog } from "../review/logs.tsx";
import { runOnServer } from "../shell/backend.ts";
import { useLanguage } from "../shell/i18n.ts";
import { useJob, type JobWork } from "../shell/jobs.ts";
import { useSaved } from "../shell/saved-work.ts";
import { useAi } from "../shell/store.ts";
import { worker } from "../worker/worker.ts";
import { ADVISING, type Negotiation } from "./negotiation.ts";
import type { Progress } from "./work.ts";

/** The one button that weighs their changes and drafts our answers, and what that gives for the round as a whole. */
export function Advisor({
  negotiation,
  progress: { given, isNoteStale: isStale },
}: {
  readonly negotiation: Negotiation;
  readonly progress: Progress;
}): ReactNode {
  const { t } = useTranslation();
  const [layout, language, ai] = [useLayout(), useLanguage(), useAi()];
  const job = useJob(ADVISING);
  const [calls, setCalls] = useSaved<readonly Call[]>(`${ADVISING}.calls`, []);
  const { round, changes, stances, update } = negotiation;
  const { insights, drafts, coverNote, trades = [] } = round;
  const judged = [
    ...changes.untracked.map(untrackedId),
    ...changes.issues.flatMap((issue) => (isCosmetic(issue) ? [] : issue.id)),
  ];
  if (!round.side || changes.issues.length + changes.untracked.length === 0) return null;

  const weighed = judged.filter((id) => insights[id]?.bearings).length;
  const isDrafted = judged.every((id) => drafts?.[id] ?? (given.get(id) ?? "open") !== "open");
  const isDone = weighed === judged.length && isDrafted && coverNote;
  const step = weighed < judged.length ? "weigh" : isDrafted ? "reply" : "answer";

  const work: JobWork = async (signal, isWanted) => {
    const { failure, calls: made } = await worker.negotiate.adviseOn(
      round,
      { changes, stances },
      await negotiation.readAgain(),
      runOnServer,
      {
        language,
        signal,
        onUpdate(advice) {
          if (isWanted()) update((last) => ({ ...last, ...advice }));
        },
      },
    );
    if (isWanted()) setCalls([...calls, ...made]);
    return failure;
  };
  const namesOf = (ids: readonly string[]): string =>
    placesOf(ids, changes)
      .map((place) => isolated(placeText(place, t)))
      .join(" / ");

  return (
    <div className={layout.tight}>
      {isStale && <Notice intent="info">{t("negotiate.coverNote.stale")}</Notice>}
      {ai && (!isDone || isStale) && (
        <>
          <JobButton
            job={job}
            label={t(
              isDone
                ? "negotiate.coverNote.again"
                : weighed > 0
                  ? "negotiate.adviseRest"
                  : "negotiate.advise",
            )}
            progress={t(`negotiate.advising.${step}`, { done: weighed, total: judged.length })}
            onStart={() => {
              job.start(work);
            }}
          />
          <p className={layout.quiet}>
            {t(
              round.sendsAll === false ? "negotiate.adviseSendsClauses" : "negotiate.adviseSends",
              destinationOf(ai),
            )}
          </p>
        </>
      )}
      {coverNote?.text && (
        <Disclosure label={t("review.coverNote")}>
          <Prose>{coverNote.text}</Prose>
          <p className={layout.quiet}>{t("negotiate.coverNote.why")}</p>
          <div className={layout.row}>
            <CopyButton text={coverNote.text} label={t("copy")} />
          </div>
        </Disclosure>
      )}
      {trades.length > 0 && (
        <Disclosure
          label={t("review.tally", { status: t("negotiate.trades.title"), count: trades.length })}
        >
          <p className={layout.quiet}>{t("negotiate.trades.about")}</p>
          {trades.map(({ give, get, why, unverified }, index) => (
            <div key={index} className={layout.card}>
              <p className={layout.heading}>
                {t("negotiate.trades.give")}: {namesOf(give)}
              </p>
              <p className={layout.heading}>
                {t("negotiate.trades.get")}: {namesOf(get)}
              </p>
              <Prose>{why}</Prose>
              <p className={layout.quiet}>{unverifiedText(unverified, t, isolated)}</p>
            </div>
          ))}
        </Disclosure>
      )}
      {calls.length > 0 && <SentLog calls={calls} />}
    </div>
  );
}
