import { Badge, Button } from "@fluentui/react-components";
import { useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isOpen as isUnanswered } from "../../features/negotiate/answers/status.ts";
import { askBehind } from "../../features/negotiate/changes/changes.ts";
import type { Issue } from "../../features/negotiate/changes/issues.ts";
import { answerTo, type Decision } from "../../features/negotiate/round.ts";
import { isWritten } from "../cards/card.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Name } from "../controls/outside-text.tsx";
import { reveal } from "../shell/open-document.ts";
import { useView } from "../shell/saved-work.ts";
import { ChangeCard } from "./change-card.tsx";
import { CounterCards } from "./counter-cards.tsx";
import { CounterForm } from "./counter-form.tsx";
import { DraftView, GiveAnswer } from "./draft-view.tsx";
import { IssueFacts } from "./issue-facts.tsx";
import { ANSWERING, type Negotiation } from "./negotiation.ts";
import { NoteField } from "./note-field.tsx";
import { ReplyForm } from "./reply-form.tsx";
import { useAnswering } from "./use-answering.ts";
import { useDraftedCounter } from "./use-drafted-counter.ts";

type ActionName =
  "accept" | "reject" | "counter" | "park" | "reply" | "comment" | "note" | "reopen";

interface IssueViewProps {
  readonly issue: Issue;
  readonly decision: Decision | undefined;
  /** False while the decision is still that of an earlier state of the document. */
  readonly isCurrent: boolean;
  readonly negotiation: Negotiation;
}

export function IssueView({ issue, decision, isCurrent, negotiation }: IssueViewProps): ReactNode {
  const { t } = useTranslation();
  const { round, changes, answer } = negotiation;
  const layout = useLayout();
  const self = useRef<HTMLElement>(null);
  const [form, setForm] = useView<"counter" | "reply">(`${ANSWERING}.${issue.id}.form`);
  const [wasReopened, setWasReopened] = useView(`${ANSWERING}.${issue.id}.reopened`, false);
  const drafted = useDraftedCounter(issue.id, negotiation);
  /** The button that was pressed is about to go, and the keyboard's place would go with it. */
  const keepFocus = (): void => self.current?.focus({ preventScroll: true });
  const answering = useAnswering(issue, negotiation, drafted, () => {
    setForm(undefined);
    keepFocus();
  });
  const { trouble, leftReply, decide, settle } = answering;
  const isBusy = answering.isBusy || !isCurrent;
  const isOpen = isUnanswered(decision);
  const isReopened = wasReopened && decision === "accepted";
  const recorded = answerTo(issue, round);
  const draft = round.drafts?.[issue.id];
  const { snapshot } = round.received;

  const action = (name: ActionName, onClick: () => void): ReactNode => (
    <Button
      size="small"
      className={layout.shrunk}
      appearance={
        name === "accept" || name === "reject" || name === "counter" ? "secondary" : "subtle"
      }
      disabledFocusable={isBusy}
      onClick={onClick}
    >
      {t(`negotiate.action.${name}`)}
    </Button>
  );
  const toggle = (wanted: typeof form) => (): void => {
    setForm(form === wanted ? undefined : wanted);
  };
  // A format that is resolved leaves nothing to take back, and nor does a thread that is resolved in the document.
  const canReopen =
    decision === "parked" ||
    (decision === "noted"
      ? recorded.decision === decision
      : decision !== "settled" && issue.kind !== "format");

  return (
    <ChangeCard
      ref={self}
      place={issue.place}
      passages={issue.passages}
      effects={issue}
      isClosed={!isOpen}
      byline={<Name className={layout.quiet}>{issue.author || t("negotiate.noName")}</Name>}
      badges={
        <>
          <Badge appearance="tint" color="informative">
            {t(`negotiate.kind.${issue.kind}`)}
          </Badge>
          {round.sent && issue.kind !== "comment" && (
            <Badge appearance="outline">
              {t(
                changes.stillOpen.includes(issue)
                  ? "negotiate.stillOpen"
                  : askBehind(issue, changes.asks)
                    ? "negotiate.answersUs"
                    : "negotiate.isNew",
              )}
            </Badge>
          )}
        </>
      }
      onReveal={() => {
        reveal(snapshot, issue.place.block);
      }}
    >
      <IssueFacts issue={issue} negotiation={negotiation} />
      {trouble && (
        <Notice intent={trouble.handled === "unconfirmed" ? "error" : "warning"}>
          {t(`negotiate.handled.${trouble.handled}`)}
          {trouble.decision && (
            <div>
              <Button
                size="small"
                onClick={() => {
                  if (trouble.decision) answering.confirm(trouble.decision);
                }}
              >
                {t("negotiate.action.didIt")}
              </Button>
            </div>
          )}
        </Notice>
      )}
      {decision && (
        <p role="status" className={layout.heading}>
          {t(`negotiate.decision.${decision}`)}
        </p>
      )}
      {(decision === "parked" || recorded.note !== undefined) && (
        <NoteField id={issue.id} note={recorded.note ?? ""} negotiation={negotiation} />
      )}
      {isReopened && <Notice intent="info">{t("negotiate.reopened.accepted")}</Notice>}
      {leftReply && <Notice intent="info">{t(`negotiate.reopened.${leftReply}`)}</Notice>}
      {isOpen && draft && (draft.answer !== "reply" || draft.comment) && (
        <DraftView draft={draft} negotiation={negotiation}>
          {!draft.counter && (
            <GiveAnswer
              {...{ draft, negotiation, isBusy }}
              id={issue.id}
              hasThread={issue.threads.length > 0}
              onGive={(comment) => {
                answering.give(draft.answer, comment);
              }}
            />
          )}
        </DraftView>
      )}
      {(isOpen || drafted.cards.some(isWritten)) && (
        <CounterCards deck={drafted} negotiation={negotiation} />
      )}
      {(isOpen || isReopened) && issue.kind !== "comment" && (
        <div className={layout.row}>
          {action("accept", () => {
            setWasReopened(false);
            if (isOpen) settle("accepted");
            else decide("accepted");
          })}
          {action("reject", () => {
            settle("rejected");
          })}
          {issue.kind !== "format" && action("counter", toggle("counter"))}
        </div>
      )}
      <div className={layout.row}>
        {action(issue.threads.length > 0 ? "reply" : "comment", toggle("reply"))}
        {isOpen &&
          issue.kind === "comment" &&
          action("note", () => {
            decide("noted");
          })}
        {!decision &&
          action("park", () => {
            decide("parked");
          })}
        {decision && canReopen && !isReopened && (
          <Button
            size="small"
            className={layout.shrunk}
            appearance="subtle"
            disabledFocusable={isBusy}
            onClick={() => {
              keepFocus();
              setWasReopened(true);
              answering.takeBack(decision);
            }}
          >
            {t("negotiate.action.reopen")}
          </Button>
        )}
      </div>
      {form === "counter" && (
        <CounterForm
          isOpen={isOpen || isReopened}
          issue={issue}
          negotiation={negotiation}
          onApplied={() => {
            answer(issue.id, (last) => ({ ...last, decision: "countered" }));
          }}
        />
      )}
      {form === "reply" && (
        <ReplyForm
          issue={issue}
          negotiation={negotiation}
          onPosted={() => {
            decide(recorded.decision);
          }}
        />
      )}
    </ChangeCard>
  );
}
