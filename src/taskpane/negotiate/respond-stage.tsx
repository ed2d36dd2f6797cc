import { Badge, Checkbox } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isOpen } from "../../features/negotiate/answers/status.ts";
import { placeText } from "../../features/negotiate/wording.ts";
import { Checking } from "../controls/checking.tsx";
import { Disclosure } from "../controls/disclosure.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Paged } from "../controls/paged.tsx";
import { Labelled } from "../review/logs.tsx";
import { reveal } from "../shell/open-document.ts";
import { useView } from "../shell/saved-work.ts";
import { useWorkspace } from "../shell/store.ts";
import { useWorked } from "../worker/use-worked.ts";
import { worker } from "../worker/worker.ts";
import { Advisor } from "./advisor.tsx";
import { ChangeCard } from "./change-card.tsx";
import { HistoryView } from "./history-view.tsx";
import { IssueView } from "./issue-view.tsx";
import type { Negotiation } from "./negotiation.ts";
import { UntrackedView } from "./untracked-view.tsx";

const FATES = { reverted: "danger", modified: "warning", accepted: "success" } as const;

export function RespondStage({ negotiation }: { readonly negotiation: Negotiation }): ReactNode {
  const { t } = useTranslation();
  const [layout, { canWrite }] = [useLayout(), useWorkspace()];
  const [hidesAnswered, setHidesAnswered] = useView("negotiate.hidesAnswered", false);
  const { round, now, changes } = negotiation;
  const { issues, untracked } = changes;
  const { now: current, last: progress } = useWorked(worker.negotiate.progressOf, [
    round,
    changes,
    now,
  ]);
  if (!progress) return <Checking />;
  const decided = issues.map((issue, at) => ({ issue, decision: progress.decisions[at] }));
  const open = decided.filter(({ decision }) => isOpen(decision));

  return (
    <div className={layout.stack} aria-busy={!current}>
      {!canWrite && <Notice intent="warning">{t("word.tooOld")}</Notice>}
      {untracked.length > 0 ? (
        <section className={layout.stack} aria-label={t("negotiate.untracked.title")}>
          <Notice intent={progress.statuses.includes("standing") ? "error" : "info"}>
            {t("negotiate.untracked.found", { count: untracked.length })}
          </Notice>
          <Paged items={untracked} first={10}>
            {(change, index) => (
              <UntrackedView
                key={index}
                change={change}
                status={progress.statuses[index] ?? "standing"}
                negotiation={negotiation}
              />
            )}
          </Paged>
        </section>
      ) : changes.isOtherContract ? (
        <Notice intent="warning">{t("negotiate.otherContract")}</Notice>
      ) : (
        <Notice intent={round.sent ? "success" : "warning"}>
          {t(round.sent ? "negotiate.untracked.none" : "negotiate.untracked.unchecked")}
        </Notice>
      )}
      {!round.sent && untracked.length > 0 && (
        <Notice intent="warning">{t("negotiate.untracked.unchecked")}</Notice>
      )}
      <Asks negotiation={negotiation} />
      <HistoryView negotiation={negotiation} />
      {round.earlierNotes?.map(({ place, note }, index) => (
        <Labelled key={index} label={t("negotiate.earlierNote", { place: placeText(place, t) })}>
          {note}
        </Labelled>
      ))}

      <section className={layout.stack} aria-label={t("negotiate.issues")}>
        <div className={layout.tight}>
          <h2 className={layout.heading}>{t("negotiate.issues")}</h2>
          <p role="status" className={layout.quiet}>
            {issues.length === 0
              ? t("negotiate.noIssues")
              : t("negotiate.progress", {
                  done: issues.length - open.length,
                  total: issues.length,
                })}
          </p>
        </div>
        <Advisor negotiation={negotiation} progress={progress} />
        {issues.length > 3 && (
          <Checkbox
            label={t("negotiate.onlyOpen")}
            checked={hidesAnswered}
            onChange={(_, { checked }) => {
              setHidesAnswered(checked === true);
            }}
          />
        )}
        <Paged items={hidesAnswered ? open : decided} first={15}>
          {({ issue, decision }) => (
            <IssueView
              key={issue.id}
              issue={issue}
              decision={decision}
              isCurrent={progress.now === now}
              negotiation={negotiation}
            />
          )}
        </Paged>
      </section>
    </div>
  );
}

function Asks({
  negotiation: { changes, returned },
}: {
  readonly negotiation: Negotiation;
}): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const byFate = (["reverted", "modified", "accepted"] as const).map((fate) => ({
    fate,
    asks: changes.asks.filter((ask) => ask.fate === fate),
  }));
  if (changes.asks.length === 0) return null;
  return (
    <section className={layout.tight} aria-label={t("negotiate.asks")}>
      <h2 className={layout.heading}>{t("negotiate.asks")}</h2>
      {byFate.map(
        ({ fate, asks }) =>
          asks.length > 0 && (
            <Disclosure
              key={fate}
              label={t("review.tally", { status: t(`negotiate.fate.${fate}`), count: asks.length })}
            >
              {fate === "accepted" && (
                <p className={layout.quiet}>{t("negotiate.acceptedMeans")}</p>
              )}
              <Paged items={asks} first={20}>
                {({ issue, blocks: [block = 0], text }) => (
                  <ChangeCard
                    key={issue.id}
                    place={issue.place}
                    passages={issue.passages}
                    byline={
                      <Badge appearance="tint" color={FATES[fate]}>
                        {t(`negotiate.fate.${fate}`)}
                      </Badge>
                    }
                    onReveal={() => {
                      reveal(returned.received.snapshot, block);
                    }}
                  >
                    {fate === "modified" && (
                      <Labelled label={t("negotiate.nowReads")}>{text}</Labelled>
                    )}
                  </ChangeCard>
                )}
              </Paged>
            </Disclosure>
          ),
      )}
    </section>
  );
}
