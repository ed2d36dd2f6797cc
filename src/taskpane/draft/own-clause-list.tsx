import { Button, mergeClasses } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { languageOf } from "../../core/language/script.ts";
import { inert, isolated } from "../../locales/isolated.ts";
import { DeleteButton } from "../controls/delete-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { Prose } from "../controls/outside-text.tsx";
import { LibraryNotice } from "../firm/library-notice.tsx";
import { attempt } from "../shell/jobs.ts";
import { useView } from "../shell/saved-work.ts";
import { useSelection } from "../shell/store.ts";
import { worker } from "../worker/worker.ts";
import { DraftText } from "./draft-text.tsx";
import { HeadingForm } from "./heading-form.tsx";
import type { OwnClause } from "./own-clause.ts";
import { useInsertion } from "./use-insertion.tsx";
import type { OwnClauses } from "./use-own-clauses.ts";

const LONGEST_EXCERPT = 160;

const excerptOf = (text: string): string =>
  text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text;

interface OwnClauseListProps {
  readonly own: OwnClauses;
  /** Set while an outline is open and has room. */
  readonly onAdd?: (clause: OwnClause) => void;
}

export function OwnClauseList({ own, onAdd }: OwnClauseListProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const insertion = useInsertion("draft.own.deck");
  const [inserting, setInserting] = useView<string>("draft.own.inserting");
  const selection = useSelection();
  const selected = selection.blocks.map(({ text }) => text);
  const clauses = [...own.all, ...own.firms];

  function insert(clause: OwnClause): void {
    setInserting(clause.id);
    insertion.propose(async (snapshot, place, placing) => {
      const origin = clause.isAiDrafted ? "ai" : "lawyer";
      const inserted = await worker.draft.insertOwn(snapshot, place, clause, origin, placing);
      if (inserted.status !== "proposed") return inserted;
      const changes = inserted.fitted
        .map(([was, now]) => t("draft.own.became", { was: isolated(was), now: isolated(now) }))
        .join(" | ");
      return { ...inserted.proposal, reason: changes && t("draft.own.fitted", { changes }) };
    });
  }

  return (
    <div className={layout.stack}>
      <LibraryNotice kind="clauses" />
      {clauses.length === 0 && <p className={layout.quiet}>{t("draft.own.none")}</p>}
      {clauses.map((clause) => {
        const { id, heading, paragraphs } = clause;
        return (
          <div key={id} role="group" aria-label={heading} className={layout.tight}>
            <div className={mergeClasses(layout.tight, layout.card)}>
              <h2 className={layout.heading} dir="auto">
                {inert(heading)}
              </h2>
              <DraftText lines={paragraphs} language={languageOf(paragraphs.join(" "))} />
              <div className={layout.row}>
                {onAdd && (
                  <Button
                    size="small"
                    onClick={() => {
                      onAdd(clause);
                    }}
                  >
                    {t("draft.own.add")}
                  </Button>
                )}
                <Button
                  size="small"
                  onClick={() => {
                    insert(clause);
                  }}
                >
                  {t("draft.own.insert")}
                </Button>
                {own.firms.includes(clause) ? (
                  <span className={layout.quiet}>{t("firm.clause")}</span>
                ) : (
                  <DeleteButton
                    label={t("draft.own.remove")}
                    onDelete={() => {
                      own.remove(id);
                    }}
                  />
                )}
              </div>
            </div>
            {inserting === id && insertion.view}
          </div>
        );
      })}
      <div className={layout.tight}>
        <h2 className={layout.heading}>{t("selection.title")}</h2>
        <Prose isQuiet>
          {selected.length === 0 ? t("selection.none") : excerptOf(selected.join(" "))}
        </Prose>
      </div>
      <HeadingForm
        name="draft.own.heading"
        label={t("draft.own.heading")}
        action={t("draft.own.keepSelection")}
        isDisabled={selected.length === 0}
        onSubmit={(heading) => {
          attempt(
            worker.draft.keptFrom(selection.snapshot, selection.blocks).then((kept) => {
              own.keep({ heading, ...kept });
            }),
          );
        }}
      />
    </div>
  );
}
