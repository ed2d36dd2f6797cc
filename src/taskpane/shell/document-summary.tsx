import { mergeClasses } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGES } from "../../core/language/language.ts";
import { useLayout } from "../controls/layout.ts";
import { Name, Prose } from "../controls/outside-text.tsx";
import { useLanguage } from "./i18n.ts";
import type { SavedDocument } from "./saved-document.ts";

const FLOWS = ["review", "check", "edit", "draft", "negotiate", "sources"] as const;

/** Enough for the lawyer to tell one deal's saved work from another's. */
export function DocumentSummary({
  document: { name, parties, flows, changedAt, changedHash },
  children,
}: {
  readonly document: SavedDocument;
  readonly children: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const [layout, language] = [useLayout(), useLanguage()];
  const holds = [
    ...(changedHash ? [t("saved.copy")] : []),
    ...FLOWS.filter((flow) => flows.includes(flow)).map((flow) => t(`${flow}.title`)),
  ];
  return (
    <div role="group" aria-label={name} className={mergeClasses(layout.tight, layout.card)}>
      <h3 className={layout.heading}>
        <Name>{name}</Name>
      </h3>
      <Prose isQuiet>{parties.join(" · ")}</Prose>
      <p className={layout.quiet}>{holds.join(" · ")}</p>
      {changedAt && (
        <p className={layout.quiet}>
          {new Date(changedAt).toLocaleString(LANGUAGES[language].dateLocale, {
            dateStyle: "long",
            timeStyle: "short",
          })}
        </p>
      )}
      <div className={layout.row}>{children}</div>
    </div>
  );
}
