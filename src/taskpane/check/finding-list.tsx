import { Link } from "@fluentui/react-components";
import { useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { proposalOf } from "../../core/proposal/proposal.ts";
import { isOpen } from "../cards/card.ts";
import { DeckView } from "../cards/deck-view.tsx";
import { useDeck } from "../cards/use-deck.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Paged } from "../controls/paged.tsx";
import { attempt } from "../shell/jobs.ts";
import { useCheck, useWorkspace } from "../shell/store.ts";
import { FindingView } from "./finding-view.tsx";
import { useDismissals } from "./use-dismissals.ts";
import { useUnderlines } from "./use-underlines.ts";

export function FindingList(): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const self = useRef<HTMLElement>(null);
  const { findings, fingerprints, snapshot } = useCheck();
  const [deck, { canWrite }] = [useDeck("check.deck"), useWorkspace()];
  const { dismissed, dismiss, restore } = useDismissals();
  useUnderlines(dismissed);
  const open = findings
    .map((finding, index) => ({ finding, fingerprint: fingerprints[index] ?? "" }))
    .filter(({ fingerprint }) => !dismissed.has(fingerprint));
  /** The card with the pressed button is about to go, and the keyboard's place would go with it. */
  const keepFocus = (): void => self.current?.focus({ preventScroll: true });

  return (
    <section
      ref={self}
      tabIndex={-1}
      style={{ outline: "none" }}
      className={layout.stack}
      aria-label={t("check.findings")}
    >
      <DeckView
        deck={{
          ...deck,
          summary: undefined,
          cards: deck.cards.filter((card) => !isOpen(card) || card.refusal),
        }}
      />
      {findings.length === 0 && <Notice intent="success">{t("check.clean")}</Notice>}
      <Paged items={open} first={20}>
        {({ finding, fingerprint }) => (
          <FindingView
            key={fingerprint}
            finding={finding}
            snapshot={snapshot}
            busy={deck.isWriting}
            onDismiss={() => {
              keepFocus();
              dismiss(fingerprint);
            }}
            onApply={
              canWrite
                ? (edits) => {
                    keepFocus();
                    const proposals = [proposalOf(edits, "check")];
                    attempt(deck.add({ proposals, note: "" }).then(deck.apply));
                  }
                : undefined
            }
          />
        )}
      </Paged>
      {open.length < findings.length && (
        <Link
          onClick={() => {
            keepFocus();
            restore(fingerprints);
          }}
        >
          {t("check.restore", { count: findings.length - open.length })}
        </Link>
      )}
      <p className={layout.quiet}>{t("check.private")}</p>
    </section>
  );
}
