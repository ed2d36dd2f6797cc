import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { TimelineEntry } from "../../features/check/report.ts";
import { dayIn } from "../../locales/dates.ts";
import { isolated } from "../../locales/isolated.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Paged } from "../controls/paged.tsx";
import { PassageButton } from "../controls/passage-button.tsx";
import { useLanguage } from "../shell/i18n.ts";
import type { Reveal } from "./reveal.ts";

const DAY_MS = 86_400_000;
const CONTEXT_LENGTH = 80;

const useStyles = makeStyles({
  line: {
    display: "flex",
    flexDirection: "column",
    marginInlineStart: "6px",
    borderLeft: `2px solid ${tokens.colorBrandStroke2}`,
  },
  stop: {
    position: "relative",
    paddingInlineStart: tokens.spacingHorizontalM,
    "::before": {
      content: '""',
      position: "absolute",
      insetInlineStart: "-7px",
      top: "8px",
      width: "8px",
      height: "8px",
      border: `2px solid ${tokens.colorBrandStroke1}`,
      borderRadius: tokens.borderRadiusCircular,
      backgroundColor: tokens.colorBrandStroke1,
    },
  },
  computed: { "::before": { backgroundColor: tokens.colorNeutralBackground1 } },
  gap: {
    display: "flex",
    alignItems: "center",
    paddingInlineStart: tokens.spacingHorizontalL,
  },
});

/** A long sentence is cut to the words on each side of its date. */
function around(quote: string, sentence: string): string {
  const at = Math.max(sentence.indexOf(quote), 0);
  const [start, end] = [at - CONTEXT_LENGTH, at + quote.length + CONTEXT_LENGTH];
  const head = start > 0 ? sentence.slice(start, end).replace(/^\S*/, "…") : sentence.slice(0, end);
  return end < sentence.length ? head.replace(/\S*$/, "…") : head;
}

export function TimelineView({
  timeline,
  reveal,
}: {
  readonly timeline: readonly TimelineEntry[];
  readonly reveal: Reveal;
}): ReactNode {
  const { t } = useTranslation();
  const [styles, layout] = [useStyles(), useLayout()];
  const language = useLanguage();
  const dated = timeline.flatMap(({ date, ...entry }) => (date === null ? [] : { ...entry, date }));
  const undated = timeline.filter(({ date }) => date === null);
  if (timeline.length === 0) return <Notice intent="info">{t("check.noDates")}</Notice>;

  const place = (
    { block, clause, quote, sentence }: TimelineEntry,
    heading?: ReactNode,
  ): ReactNode => (
    <PassageButton
      heading={heading}
      address={clause}
      onReveal={() => {
        reveal(block);
      }}
    >
      {around(quote, sentence)}
    </PassageButton>
  );

  return (
    <>
      <section className={styles.line} aria-label={t("check.timeline")}>
        <Paged items={dated} first={30}>
          {(entry, index) => {
            const { date, calendar = "gregorian", from } = entry;
            const days = (Date.parse(date) - Date.parse(dated[index - 1]?.date ?? date)) / DAY_MS;
            const gap = new Intl.NumberFormat(language, {
              style: "unit",
              unit: "day",
              unitDisplay: "long",
            }).format(days);
            return (
              <div key={index}>
                {days > 0 && (
                  // Longer waits are drawn longer, but a ten-year term still fits the pane.
                  <p
                    className={mergeClasses(layout.quiet, styles.gap)}
                    style={{ height: 18 + 4 * Math.log2(days) }}
                  >
                    {t("check.gap", { gap })}
                  </p>
                )}
                <div className={mergeClasses(styles.stop, from && styles.computed)}>
                  {place(
                    entry,

                    <>
                      <time className={layout.heading} dateTime={date}>
                        {dayIn(calendar, date, language)}
                      </time>
                      {calendar !== "gregorian" && (
                        <span className={layout.quiet}>{dayIn("gregorian", date, language)}</span>
                      )}
                      {from && (
                        <span className={layout.quiet}>
                          {t("check.computed", { date: isolated(from.quote) })}
                        </span>
                      )}
                    </>,
                  )}
                </div>
              </div>
            );
          }}
        </Paged>
      </section>
      {undated.length > 0 && (
        <section className={layout.tight} aria-labelledby="undated">
          <h2 id="undated" className={layout.heading}>
            {t("check.undated")}
          </h2>
          <p className={layout.quiet}>{t("check.undatedWhy")}</p>
          <Paged items={undated} first={30}>
            {(entry, index) => <div key={index}>{place(entry)}</div>}
          </Paged>
        </section>
      )}
    </>
  );
}
