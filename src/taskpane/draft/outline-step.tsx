import { Button, makeStyles } from "@fluentui/react-components";
import {
  ArrowDownRegular,
  ArrowResetRegular,
  ArrowUpRegular,
  DismissRegular,
} from "@fluentui/react-icons";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LONGEST_NOTES, MOST_CLAUSES } from "../../features/draft/answers.ts";
import { withLostReferences } from "../../features/draft/assemble.ts";
import { isUnwritten, moved, withClause } from "../../features/draft/outline.ts";
import { needsModel } from "../../features/draft/tailor.ts";
import { isolated } from "../../locales/isolated.ts";
import { AiStatus } from "../../model/run-remotely.ts";
import { destinationOf } from "../controls/destination.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Name } from "../controls/outside-text.tsx";
import { TextField } from "../controls/text-field.tsx";
import { HeadingForm } from "./heading-form.tsx";
import { SourcesField } from "../sources/sources-field.tsx";
import { DRAFT_SOURCES, type Wizard } from "./use-wizard.ts";

const useStyles = makeStyles({
  list: { margin: 0, padding: 0, listStyle: "none" },
  row: { display: "flex", alignItems: "center", paddingBlock: "2px" },
  name: { flexGrow: 1, minWidth: 0, overflowWrap: "anywhere" },
});

interface OutlineStepProps {
  readonly wizard: Wizard;
  readonly ai: AiStatus["ai"];
}

export function OutlineStep({
  wizard: { answers, outline, sources, answer, arrange },
  ai,
}: OutlineStepProps): ReactNode {
  const { t } = useTranslation();
  const [styles, layout] = [useStyles(), useLayout()];
  return (
    <>
      <ol className={styles.list} aria-label={t("draft.step.outline")}>
        {outline.map((clause, index) => {
          const { id, heading } = clause;
          const actions = [
            [
              "up",
              <ArrowUpRegular key="up" />,
              index === 0,
              () => moved(outline, index, index - 1),
            ],
            [
              "down",
              <ArrowDownRegular key="down" />,
              index === outline.length - 1,
              () => moved(outline, index, index + 1),
            ],
            [
              "remove",
              <DismissRegular key="remove" />,
              outline.length === 1,
              () => outline.toSpliced(index, 1),
            ],
          ] as const;
          return (
            <li key={id} className={styles.row}>
              <div className={styles.name}>
                {t("check.count", { count: index + 1 })}. <Name>{heading}</Name>
                {isUnwritten(clause) && (
                  <p className={layout.quiet}>{t("draft.outline.unwritten")}</p>
                )}
              </div>
              {actions.map(([action, icon, isDisabled, changed]) => (
                <Button
                  key={action}
                  size="small"
                  appearance="subtle"
                  icon={icon}
                  aria-label={t(`draft.outline.${action}`, { heading })}
                  title={t(`draft.outline.${action}`, { heading })}
                  disabledFocusable={isDisabled}
                  onClick={() => {
                    arrange(changed());
                  }}
                />
              ))}
            </li>
          );
        })}
      </ol>
      {withLostReferences(outline).map(({ id, heading }) => (
        <Notice key={id} intent="warning">
          {t("draft.warning.lost", { heading: isolated(heading) })}
        </Notice>
      ))}
      {outline.length < MOST_CLAUSES ? (
        <HeadingForm
          name="draft.heading"
          label={t("draft.outline.heading")}
          action={t("draft.outline.add")}
          onSubmit={(heading) => {
            arrange(withClause(outline, { heading, paragraphs: [] }));
          }}
        />
      ) : (
        <p className={layout.quiet}>{t("draft.outline.full")}</p>
      )}
      <Button
        size="small"
        appearance="subtle"
        icon={<ArrowResetRegular />}
        onClick={() => {
          arrange();
        }}
      >
        {t("draft.outline.reset")}
      </Button>
      {ai && (
        <TextField
          size="small"
          label={t("draft.notes")}
          hint={t("draft.notesHint")}
          rows={3}
          maxLength={LONGEST_NOTES}
          value={answers.notes}
          onChange={(notes) => {
            answer({ notes });
          }}
        />
      )}
      {ai && (
        <SourcesField
          name={DRAFT_SOURCES}
          onChange={() => {
            answer({});
          }}
        />
      )}
      {needsModel(answers, outline, sources) && (
        <p className={layout.quiet}>
          {ai ? t("draft.sends", destinationOf(ai)) : t("draft.aiOff")}
        </p>
      )}
    </>
  );
}
