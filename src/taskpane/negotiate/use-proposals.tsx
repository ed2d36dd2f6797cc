import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Failure, Outcome } from "../../ai/outcome.ts";
import type { Proposals } from "../../ai/workflows/edit.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import type { Edit } from "../../core/edit/edit.ts";
import { refuse, type RefusalReason } from "../../core/edit/outcome.ts";
import { verify } from "../../core/edit/verify.ts";
import { isPrivate } from "../../core/negotiate/own-words.ts";
import { secretsOf } from "../../core/negotiate/round.ts";
import { secretsAround } from "../../core/review/secrets.ts";
import { countRefusals } from "../backend.ts";
import { CardView } from "../cards/card-view.tsx";
import { createCard, type Card } from "../cards/cards.ts";
import { useCards } from "../cards/use-cards.ts";
import { FailureNotice } from "../failure-notice.tsx";
import { Notice } from "../notice.tsx";
import { Labelled } from "../review/logs.tsx";
import type { Desk } from "./desk.ts";

export interface Proposing {
  readonly hasCards: boolean;
  /** With no edits, it says that there is nothing to write. */
  readonly showEdits: (
    snapshot: Snapshot,
    edits: readonly Edit[] | undefined,
    origin: Card["origin"],
  ) => void;
  readonly showDraft: (draft: Outcome<Proposals>) => void;
  readonly view: ReactNode;
}

/** The usual cards, set inside a change, with their comments checked against all that is private. */
export function useProposals(
  { workspace, round, now, readAgain, update, onError }: Desk,
  onApplied?: () => void,
): Proposing {
  const { t } = useTranslation();
  const { cards, actions, busy, written, change, sync } = useCards(workspace.host, onError);
  const [remarks, setRemarks] = useState<{
    refusals?: RefusalReason[];
    failure?: Failure;
    note?: string;
  }>({});
  useEffect(() => {
    sync(now.snapshot);
  }, [sync, now]);
  const applied = useEffectEvent((): void => {
    const comments = cards.flatMap(({ result, sendsComment, comment }) =>
      result?.status === "applied" && sendsComment && comment ? comment : [],
    );
    update((last) => ({ ...last, written: [...new Set([...(last.written ?? []), ...comments])] }));
    readAgain().then(onApplied, onError);
  });
  useEffect(() => {
    if (written) applied();
  }, [written]);

  function show({ proposals, note }: Proposals, origin: Card["origin"]): void {
    const givesAway: Card["givesAway"] = (comment, edit) =>
      isPrivate(comment, secretsAround(edit, secretsOf(round)));
    change(() =>
      proposals.flatMap(({ verdict, ...rest }) =>
        verdict.status === "verified"
          ? { ...createCard(verdict.edit, origin, rest), givesAway }
          : [],
      ),
    );
    const refusals = proposals.flatMap(({ verdict }) =>
      verdict.status === "refused" ? verdict.reason : [],
    );
    countRefusals(refusals);
    setRemarks({ note, refusals: proposals.length > 0 ? [...new Set(refusals)] : ["unchanged"] });
  }

  return {
    hasCards: cards.length > 0,
    showEdits(snapshot, edits, origin) {
      const verdicts = edits?.map((edit) => verify(snapshot, edit)) ?? [refuse("unsupported")];
      show(
        {
          note: "",
          proposals: verdicts.map((verdict) => ({
            verdict,
            explanation: "",
            untraced: [],
            flips: [],
          })),
        },
        origin,
      );
    },
    showDraft(draft) {
      if (draft.kind === "value") show(draft.value, "byAi");
      else setRemarks({ failure: draft });
    },
    view: (
      <>
        {remarks.failure && <FailureNotice failure={remarks.failure} />}
        {remarks.refusals?.map((reason) => (
          <Notice key={reason} intent="warning">
            {t(`refusal.${reason}`)}
          </Notice>
        ))}
        <Labelled label={t("results.note")}>{remarks.note}</Labelled>
        {cards.map((card) => (
          <CardView
            key={card.id}
            card={card}
            actions={actions}
            canWrite={workspace.canWrite}
            busy={busy}
          />
        ))}
      </>
    ),
  };
}
