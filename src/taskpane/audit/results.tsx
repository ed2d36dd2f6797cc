import { Button, Link, mergeClasses } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Attachment } from "../../core/document/tables/attachment.ts";
import type { Statement } from "../../core/document/tables/statement.ts";
import { verdictOf, type Audit } from "../../features/audit/audit.ts";
import { inert } from "../../locales/isolated.ts";
import type { Reveal } from "../check/reveal.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Paged } from "../controls/paged.tsx";
import { FindingCard } from "./finding-card.tsx";
import { UnauditableCard } from "./unauditable-card.tsx";
import { UncheckedLines } from "./unchecked-lines.tsx";
import { NO_INPUT, type AuditInput } from "./use-input.ts";
import { useWording } from "./use-wording.ts";

interface ResultsProps {
  readonly audit: Audit;
  readonly statement: Statement;
  readonly attachment?: Attachment;
  readonly input: AuditInput;
  readonly onInput: (change: Partial<AuditInput>) => void;
  readonly reveal: Reveal;
}

export function Results({
  audit,
  statement,
  attachment,
  input,
  onInput,
  reveal,
}: ResultsProps): ReactNode {
  const { t } = useTranslation();
  const [layout, wording] = [useLayout(), useWording()];
  const { findings, unauditable, questions, unchecked, checked } = audit;
  const verdict = verdictOf(audit);

  return (
    <>
      {findings.length === 0 && (
        <Notice intent={verdict === "clean" ? "success" : "info"}>
          {t(`audit.${verdict}`, { checked })}
        </Notice>
      )}
      <Paged items={findings} first={10}>
        {(finding) => (
          <FindingCard
            key={`${finding.code} ${finding.marked.join()}`}
            finding={finding}
            statement={statement}
            attachment={attachment}
            reveal={reveal}
          />
        )}
      </Paged>
      <Paged items={questions} first={3}>
        {(question) => {
          const { text, choices } = wording.question(question);
          return (
            <div
              key={question.id}
              role="group"
              aria-label={text}
              className={mergeClasses(layout.tight, layout.card)}
            >
              <p className={mergeClasses(layout.heading, layout.prose)}>{inert(text)}</p>
              <div className={layout.row}>
                {choices.map(([answer, label]) => (
                  <Button
                    key={answer}
                    size="small"
                    onClick={() => {
                      onInput({ answers: { ...input.answers, [question.id]: answer } });
                    }}
                  >
                    {inert(label)}
                  </Button>
                ))}
              </div>
            </div>
          );
        }}
      </Paged>
      {unauditable.length > 0 && (
        <div className={layout.tight}>
          <h2 className={layout.heading}>{t("audit.unauditable.title")}</h2>
          <p className={layout.quiet}>{t("audit.unauditable.why")}</p>
        </div>
      )}
      <Paged items={unauditable} first={3}>
        {(cell) => (
          <UnauditableCard
            key={cell.id}
            cell={cell}
            attachment={attachment}
            onType={(text) => {
              onInput({ typed: { ...input.typed, [cell.id]: text } });
            }}
          />
        )}
      </Paged>
      <UncheckedLines lines={unchecked} reveal={reveal} />
      {audit.hidesRounding && <p className={layout.quiet}>{t("audit.rounding")}</p>}
      {Object.keys({ ...input.typed, ...input.answers }).length > 0 && (
        <Link
          onClick={() => {
            onInput(NO_INPUT);
          }}
        >
          {t("audit.unauditable.forget")}
        </Link>
      )}
    </>
  );
}
