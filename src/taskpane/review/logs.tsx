import type { TFunction } from "i18next";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { LogEntry } from "../../features/review/review.ts";
import { costText } from "../../features/review/wording.ts";
import { messages } from "../../locales/en.ts";
import { inert } from "../../locales/isolated.ts";
import type { Call } from "../../model/calls.ts";
import { CopyButton } from "../controls/copy-button.tsx";
import { Disclosure } from "../controls/disclosure.tsx";
import { useLayout } from "../controls/layout.ts";
import { Prose } from "../controls/outside-text.tsx";

export function Labelled({
  label,
  children,
}: {
  readonly label: string;
  readonly children: string | undefined;
}): ReactNode {
  const layout = useLayout();
  return (
    children && (
      <div>
        <p className={layout.quiet}>{inert(label)}</p>
        <Prose>{children}</Prose>
      </div>
    )
  );
}

export function CriticLog({ log }: { readonly log: readonly LogEntry[] }): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  return (
    <Disclosure label={t("review.criticLog")}>
      {log.map(({ verdict, reason, edits }, index) => (
        <div key={index}>
          <p className={layout.heading}>{t(`review.verdict.${verdict}`)}</p>
          {edits.map(({ quote, replacement }, at) => (
            <p key={at} className={layout.prose} dir="auto">
              {quote && <del className={layout.deleted}>{inert(quote)}</del>}{" "}
              <ins className={layout.inserted}>{inert(replacement)}</ins>
            </p>
          ))}
          <Prose isQuiet>{reason}</Prose>
        </div>
      ))}
    </Disclosure>
  );
}

function roleName(role: string, t: TFunction): string {
  const isIn = <Names extends object>(names: Names, name: string): name is string & keyof Names =>
    name in names;
  const { review, negotiate, rehearse } = messages;
  if (isIn(rehearse.role, role)) return t(`rehearse.role.${role}`);
  if (isIn(negotiate.role, role)) return t(`negotiate.role.${role}`);
  return t(`review.role.${isIn(review.role, role) ? role : "review"}`);
}

/** The words in a request, without the JSON around them or the paragraphs' ids. */
function wordsIn(user: string): string[] {
  const words: string[] = [];
  JSON.parse(user, (field, value: unknown) => {
    if (typeof value === "string" && value !== "" && field !== "block" && field !== "label")
      words.push(value);
    return value;
  });
  return words;
}

export function SentLog({ calls }: { readonly calls: readonly Call[] }): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  return (
    <Disclosure label={t("review.sent")}>
      <p className={layout.quiet}>{costText(calls, t)}</p>
      {calls.map(({ role, system, user }, index) => (
        <Disclosure
          key={index}
          label={`${t("check.count", { count: index + 1 })}. ${roleName(role, t)}`}
        >
          {wordsIn(user).map((words, at) => (
            <Prose key={at} isQuiet>
              {words}
            </Prose>
          ))}
          <div className={layout.row}>
            <CopyButton text={`${system}\n\n${user}`} label={t("review.copySent")} />
          </div>
        </Disclosure>
      ))}
    </Disclosure>
  );
}
