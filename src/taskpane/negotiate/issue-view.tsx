import { Badge, Button } from "@fluentui/react-components";
import { useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { understand } from "../../core/contract/contract.ts";
import { languageIn } from "../../core/contract/lines.ts";
import type { Handled } from "../../core/document/markup.ts";
import { accept, reject } from "../../features/negotiate/answers/respond.ts";
import { decisionOn, isOpen as isUnanswered } from "../../features/negotiate/answers/status.ts";
import { askBehind } from "../../features/negotiate/changes/changes.ts";
import type { Issue } from "../../features/negotiate/changes/issues.ts";
import { answerTo, type Decision } from "../../features/negotiate/round.ts";
import { translator } from "../../locales/translator.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Name } from "../controls/outside-text.tsx";
import { useJob } from "../shell/jobs.ts";
import { reveal } from "../shell/open-document.ts";
import { useView } from "../shell/saved-work.ts";
import { ChangeCard } from "./change-card.tsx";
import { CounterForm } from "./counter-form.tsx";
import { IssueFacts } from "./issue-facts.tsx";
import { ANSWERING, type Negotiation } from "./negotiation.ts";
import { NoteField } from "./note-field.tsx";
import { ReplyForm } from "./reply-form.tsx";

interface IssueViewProps {
  readonly issue: Issue;
  readonly decision: Decision | undefined;
  readonly negotiation: Negotiation;
}

export function IssueView({ issue, decision, negotiation }: IssueViewProps): ReactNode {
  const { t } = useTranslation();
  const { round, returned, changes, answer } = negotiation;
  const [layout, job] = [useLayout(), useJob(`${ANSWERING}.${issue.id}`)];
  const self = useRef<HTMLElement>(null);
  const [form, setForm] = useView<"counter" | "reply">(`${ANSWERING}.${issue.id}.form`);
  const [trouble, setTrouble] = useState<{
    handled: Exclude<Handled, "done"> | "not-there";
    decision: Decision;
  }>();
  const isOpen = isUnanswered(decision);
  const recorded = answerTo(issue, round);
  const { snapshot } = round.received;

  function decide(made: Decision | undefined): void {
    answer(issue.id, (last) => ({ ...recorded, ...last, decision: made }));
    setTrouble(undefined);
    setForm(undefined);
    // The button that was pressed is about to go, and the keyboard's place would go with it.
    self.current?.focus({ preventScroll: true });
  }
  function settle(made: "accepted" | "rejected"): void {
    job.start(async () => {
      const language = languageIn(
        snapshot.blocks[issue.place.block]?.text ?? "",
        understand(snapshot),
      );
      const refusal = translator(language)("negotiate.formatRejected");
      if (made === "rejected" && issue.kind === "format")
        negotiation.update((last) => ({ ...last, written: [...(last.written ?? []), refusal] }));
      const handled = await (made === "accepted"
        ? accept(returned, issue)
        : reject(returned, issue, refusal));
      await negotiation.readAgain();
      if (handled === "done") decide(made);
      else setTrouble({ handled, decision: made });
    });
  }
  /** Her word tells accepting from rejecting where nothing else can, but the document must show one of them. */
  function confirm(made: Decision): void {
    job.start(async () => {
      const claimed = { ...round, answers: { [issue.id]: { decision: made } } };
      if (decisionOn(issue, claimed, await negotiation.readAgain())) decide(made);
      else setTrouble({ handled: "not-there", decision: made });
    });
  }
  const toggle = (wanted: typeof form) => (): void => {
    setForm(form === wanted ? undefined : wanted);
  };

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
          <div>
            <Button
              size="small"
              onClick={() => {
                confirm(trouble.decision);
              }}
            >
              {t("negotiate.action.didIt")}
            </Button>
          </div>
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
      {isOpen && issue.kind !== "comment" && (
        <div className={layout.row}>
          <Action
            name="accept"
            isBusy={job.isRunning}
            onClick={() => {
              settle("accepted");
            }}
          />
          <Action
            name="reject"
            isBusy={job.isRunning}
            onClick={() => {
              settle("rejected");
            }}
          />
          {issue.kind !== "format" && (
            <Action name="counter" isBusy={job.isRunning} onClick={toggle("counter")} />
          )}
        </div>
      )}
      <div className={layout.row}>
        <Action
          name={issue.threads.length > 0 ? "reply" : "comment"}
          isBusy={job.isRunning}
          onClick={toggle("reply")}
        />
        {isOpen && issue.kind === "comment" && (
          <Action
            name="note"
            isBusy={job.isRunning}
            onClick={() => {
              decide("noted");
            }}
          />
        )}
        {!decision && (
          <Action
            name="park"
            isBusy={job.isRunning}
            onClick={() => {
              decide("parked");
            }}
          />
        )}
        {(decision === "parked" || (decision === "noted" && recorded.decision === decision)) && (
          <Action
            name="reopen"
            isBusy={job.isRunning}
            onClick={() => {
              decide(undefined);
            }}
          />
        )}
      </div>
      {form === "counter" && (
        <CounterForm
          isOpen={isOpen}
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

interface ActionProps {
  readonly name: "accept" | "reject" | "counter" | "park" | "reply" | "comment" | "note" | "reopen";
  readonly isBusy: boolean;
  readonly onClick: () => void;
}

function Action({ name, isBusy, onClick }: ActionProps): ReactNode {
  const { t } = useTranslation();
  const isDecision = name === "accept" || name === "reject" || name === "counter";
  return (
    <Button
      size="small"
      className={useLayout().shrunk}
      appearance={isDecision ? "secondary" : "subtle"}
      disabledFocusable={isBusy}
      onClick={onClick}
    >
      {t(`negotiate.action.${name}`)}
    </Button>
  );
}
