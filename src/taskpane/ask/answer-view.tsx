import { Link, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Snapshot } from "../../core/document/snapshot.ts";
import type { Answer } from "../../features/ask/index.ts";
import {
  factTitle,
  marksOn,
  noticesOn,
  readText,
  sourcesText,
} from "../../features/ask/wording.ts";
import { citationOf } from "../../locales/citation.ts";
import { isolated } from "../../locales/isolated.ts";
import { EvidenceView } from "../check/evidence-view.tsx";
import { revealer } from "../check/reveal.ts";
import { Disclosure } from "../controls/disclosure.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Name, Prose } from "../controls/outside-text.tsx";
import { PassageButton } from "../controls/passage-button.tsx";
import { Workings } from "../controls/workings.tsx";

interface AnswerViewProps {
  readonly answer: Answer;
  /** The document as it was when the question was asked. */
  readonly snapshot: Snapshot;
}

const useStyles = makeStyles({
  marked: {
    paddingLeft: tokens.spacingHorizontalS,
    borderLeft: `3px solid ${tokens.colorPaletteMarigoldBorder1}`,
  },
});

export function AnswerView({ answer, snapshot }: AnswerViewProps): ReactNode {
  const { t } = useTranslation();
  const [styles, layout, reveal] = [useStyles(), useLayout(), revealer(snapshot)];
  const { sentences, facts = [], clauses, cutShort, failure } = answer;
  const isFault =
    cutShort !== undefined ||
    (failure !== undefined && failure !== "off" && failure !== "cancelled");
  const closest = clauses.map(({ block, label, text }, index) => (
    <PassageButton
      key={index}
      address={label || t("part.body")}
      onReveal={() => {
        reveal(block);
      }}
    >
      {text}
    </PassageButton>
  ));
  return (
    <>
      {sentences.length > 0 && (
        <article
          aria-label={t("ask.answer")}
          aria-live="polite"
          className={mergeClasses(layout.tight, layout.card)}
        >
          {sentences.map((sentence, index) => (
            <div
              key={index}
              className={marksOn(sentence, t).length > 0 ? styles.marked : undefined}
            >
              <Prose>{sentence.text}</Prose>
              <div className={layout.row}>
                {marksOn(sentence, t, isolated).map((mark) => (
                  <strong key={mark} className={layout.quiet}>
                    {mark}
                  </strong>
                ))}
                {sentence.citations.map(
                  ({ block, clause, source }) =>
                    !source && (
                      <Link
                        key={block}
                        className={layout.address}
                        onClick={() => {
                          reveal(block);
                        }}
                      >
                        <Name>{clause || t("part.body")}</Name>
                      </Link>
                    ),
                )}
              </div>
              {sentence.citations.map(
                ({ block, quote = "", ...place }) =>
                  place.source && (
                    <Disclosure key={block} label={citationOf(place, t, isolated)}>
                      <Prose>{quote}</Prose>
                    </Disclosure>
                  ),
              )}
            </div>
          ))}
          <Workings workings={answer.workings} />
          <p className={layout.quiet}>{t("ask.verified")}</p>
        </article>
      )}
      {noticesOn(answer, t).map((notice) => (
        <Notice key={notice} intent={isFault ? "warning" : "info"}>
          {notice}
        </Notice>
      ))}
      {answer.read && <p className={layout.quiet}>{readText(answer, t, isolated)}</p>}
      <Prose isQuiet>{sourcesText(answer, t, isolated)}</Prose>
      {facts.map((fact, index) => (
        <section key={index}>
          <h2 className={layout.quiet}>{factTitle(fact, t)}</h2>
          {(fact.term === "party" ? fact.evidence.slice(-1) : fact.evidence).map((one, at) => (
            <EvidenceView key={at} evidence={one} snapshot={snapshot} />
          ))}
        </section>
      ))}
      {clauses.length > 0 &&
        (sentences.length > 0 ? (
          <Disclosure label={t("ask.closest")}>{closest}</Disclosure>
        ) : (
          <section className={layout.tight}>
            <h2 className={layout.heading}>{t("ask.closest")}</h2>
            {closest}
          </section>
        ))}
    </>
  );
}
