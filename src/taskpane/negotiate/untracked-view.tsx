import { Badge, Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { undoesAsk, untrackedId } from "../../core/negotiate/changes.ts";
import type { Answer } from "../../core/negotiate/round.ts";
import { untrackedStatus } from "../../core/negotiate/status.ts";
import { editsRestoring } from "../../core/negotiate/take-back.ts";
import type { Untracked } from "../../core/negotiate/untracked.ts";
import { isolated } from "../../locales/isolated.ts";
import { untrackedLines } from "../../reports/negotiation-wording.ts";
import { isOpen } from "../cards/card.ts";
import { useDeck } from "../cards/use-deck.ts";
import { useLayout } from "../layout.ts";
import { reveal } from "../shell/open-document.ts";
import { ChangeCard } from "./change-card.tsx";
import { CounterCards, proposeTyped } from "./counter-cards.tsx";
import { ANSWERING, type Desk } from "./desk.ts";
import { NoteField } from "./note-field.tsx";

export function UntrackedView({
  change,
  desk,
}: {
  readonly change: Untracked;
  readonly desk: Desk;
}): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();

  const { round, table, now } = desk;
  const { place, segments } = change;
  const edits = editsRestoring(change, table.received, now);
  const [id, status] = [untrackedId(change), untrackedStatus(change, round, now)];
  const deck = useDeck(`${ANSWERING}.${id}.deck`);
  const { note } = round.answers[id] ?? {};
  const record = (answer: Answer) => (): void => {
    desk.answer(id, (last) => ({ ...last, ...answer }));
  };
  return (
    <ChangeCard
      isClosed={status !== "standing"}
      place={place}
      passages={[{ block: place.block, segments }]}
      effects={change}
      byline={<Badge color="danger">{t("negotiate.untracked.badge")}</Badge>}
      onReveal={() => {
        reveal(table.received.snapshot, place.block);
      }}
    >
      {untrackedLines(change, t, isolated).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {undoesAsk(change, desk.changes.asks) && (
        <p className={layout.quiet}>{t("negotiate.untracked.undoesAsk")}</p>
      )}
      {status !== "standing" && (
        <p role="status" className={layout.heading}>
          {t(`negotiate.untrackedStatus.${status}`)}
        </p>
      )}
      {note !== undefined && <NoteField id={id} note={note} desk={desk} />}
      <div className={layout.row}>
        {status === "standing" && edits && !deck.cards.some(isOpen) && (
          <Button
            size="small"
            onClick={() => {
              deck.replace(proposeTyped(now.snapshot, edits, "lawyer"));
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
      <CounterCards deck={deck} desk={desk} />
    </ChangeCard>
  );
}
