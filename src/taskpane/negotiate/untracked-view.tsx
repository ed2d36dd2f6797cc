import { Badge, Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { undoesAsk, untrackedId } from "../../features/negotiate/changes/changes.ts";
import type { Answer } from "../../features/negotiate/round.ts";
import type { Untracked } from "../../features/negotiate/untracked/untracked.ts";
import { untrackedLines } from "../../features/negotiate/wording.ts";
import { isolated } from "../../locales/isolated.ts";
import { isOpen } from "../cards/card.ts";
import { useDeck } from "../cards/use-deck.ts";
import { useLayout } from "../controls/layout.ts";
import { reveal } from "../shell/open-document.ts";
import { useWorked } from "../worker/use-worked.ts";
import { worker } from "../worker/worker.ts";
import { ChangeCard } from "./change-card.tsx";
import { CounterCards, proposeTyped } from "./counter-cards.tsx";
import { DraftView } from "./draft-view.tsx";
import { EarlierTurns } from "./history-view.tsx";
import { InsightView } from "./insight-view.tsx";
import { ANSWERING, type Negotiation } from "./negotiation.ts";
import { NoteField } from "./note-field.tsx";
import type { Progress } from "./work.ts";

export function UntrackedView({
  change,
  status,
  negotiation,
}: {
  readonly change: Untracked;
  readonly status: Progress["statuses"][number];
  readonly negotiation: Negotiation;
}): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();

  const { round, returned, now } = negotiation;
  const { place, segments } = change;
  const { now: edits, last: canPutBack } = useWorked(worker.negotiate.editsRestoring, [
    change,
    returned.received,
    now,
  ]);
  const id = untrackedId(change);
  const deck = useDeck(`${ANSWERING}.${id}.deck`);
  const { note } = round.answers[id] ?? {};
  const draft = round.drafts?.[id];
  const comment = (draft?.answer === "reject" && draft.comment) || undefined;
  const record = (answer: Answer) => (): void => {
    negotiation.answer(id, (last) => ({ ...last, ...answer }));
  };
  return (
    <ChangeCard
      isClosed={status !== "standing"}
      place={place}
      passages={[{ block: place.block, segments }]}
      effects={change}
      byline={<Badge color="danger">{t("negotiate.untracked.badge")}</Badge>}
      onReveal={() => {
        reveal(returned.received.snapshot, place.block);
      }}
    >
      {untrackedLines(change, t, isolated).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {undoesAsk(change, negotiation.changes.asks) && (
        <p className={layout.quiet}>{t("negotiate.untracked.undoesAsk")}</p>
      )}
      <InsightView change={{ id, kind: change.kind }} negotiation={negotiation} />
      <EarlierTurns id={id} negotiation={negotiation} />
      {status === "standing" && draft && <DraftView draft={draft} negotiation={negotiation} />}
      {status !== "standing" && (
        <p role="status" className={layout.heading}>
          {t(`negotiate.untrackedStatus.${status}`)}
        </p>
      )}
      {note !== undefined && <NoteField id={id} note={note} negotiation={negotiation} />}
      <div className={layout.row}>
        {status === "standing" && canPutBack && !deck.cards.some(isOpen) && (
          <Button
            size="small"
            disabledFocusable={!edits}
            onClick={() => {
              deck.replace(
                proposeTyped(
                  now.snapshot,
                  edits?.map((edit, at) => (at === 0 ? { ...edit, comment } : edit)),
                  "lawyer",
                ),
              );
            }}
          >
            {t("negotiate.untracked.putBack")}
          </Button>
        )}
        {status === "standing" && (
          <Button size="small" onClick={record({ decision: "accepted" })}>
            {t("negotiate.action.acceptUntracked")}
          </Button>
        )}
        {status === "standing" && note === undefined && (
          <Button size="small" appearance="subtle" onClick={record({ note: "" })}>
            {t("negotiate.action.park")}
          </Button>
        )}
        {status === "accepted" && (
          <Button size="small" appearance="subtle" onClick={record({ decision: undefined })}>
            {t("negotiate.action.reopen")}
          </Button>
        )}
      </div>
      <CounterCards deck={deck} negotiation={negotiation} />
    </ChangeCard>
  );
}
