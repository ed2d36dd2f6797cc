import { Link, mergeClasses } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Snapshot } from "../../core/document/snapshot.ts";
import type { Answer } from "../../features/ask/ask.ts";
import { factTitle, noticesOn } from "../../features/ask/wording.ts";
import { EvidenceView } from "../check/evidence-view.tsx";
import { revealer } from "../check/reveal.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Name, Prose } from "../controls/outside-text.tsx";
import { PassageButton } from "../controls/passage-button.tsx";

interface AnswerViewProps {
  readonly answer: Answer;
  /** The document as it was when the question was asked. */
  readonly snapshot: Snapshot;
}

export function AnswerView({ answer, snapshot }: AnswerViewProps): ReactNode {
  const { t } = useTranslation();
  const [layout, reveal] = [useLayout(), revealer(snapshot)];
  const { sentences, facts = [], clauses, cutShort, failure } = answer;
  const isFault =
    cutShort !== undefined ||
    (failure !== undefined && failure !== "off" && failure !== "cancelled");
  return (
    <>
      {sentences.length > 0 && (
        <article
          aria-label={t("ask.answer")}
          aria-live="polite"
          className={mergeClasses(layout.tight, layout.card)}
        >
          {sentences.map(({ text, citations }, index) => (
            <div key={index}>
              <Prose>{text}</Prose>
              <div className={layout.row}>
                {citations.map(({ block, clause }) => (
                  <Link
                    key={block}
                    className={layout.address}
                    onClick={() => {
                      reveal(block);
                    }}
                  >
                    <Name>{clause || t("part.body")}</Name>
                  </Link>
                ))}
              </div>
            </div>
          ))}
          <p className={layout.quiet}>{t("ask.verified")}</p>
        </article>
      )}
      {noticesOn(answer, t).map((notice) => (
        <Notice key={notice} intent={isFault ? "warning" : "info"}>
          {notice}
        </Notice>
      ))}
      {facts.map((fact, index) => (
        <section key={index}>
          <h2 className={layout.quiet}>{factTitle(fact, t)}</h2>
          {(fact.term === "party" ? fact.evidence.slice(-1) : fact.evidence).map((one, at) => (
            <EvidenceView key={at} evidence={one} snapshot={snapshot} />
          ))}
        </section>
      ))}
      {clauses.length > 0 && (
        <section className={layout.tight}>
          <h2 className={layout.heading}>{t("ask.closest")}</h2>
          {clauses.map(({ block, label, text }, index) => (
            <PassageButton
              key={index}
              address={label || t("part.body")}
              onReveal={() => {
                reveal(block);
              }}
            >
              {text}
            </PassageButton>
          ))}
        </section>
      )}
    </>
  );
}
