import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLayout } from "../controls/layout.ts";
import { DocumentSummary } from "./document-summary.tsx";
import { attempt } from "./jobs.ts";
import { carryOn, startAfresh } from "./open-document.ts";
import { usePane } from "./store.ts";

/** Asks whether some saved work is this document's. */
export function WhoseWork(): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const candidates = usePane((state) => state.candidates);
  return (
    <section className={layout.stack} aria-label={t("saved.title")}>
      <h2 className={layout.heading}>{t("saved.question")}</h2>
      {candidates.map((saved) => (
        <DocumentSummary key={saved.id} document={saved}>
          <Button
            size="small"
            onClick={() => {
              attempt(carryOn(saved));
            }}
          >
            {t("saved.carryOn")}
          </Button>
        </DocumentSummary>
      ))}
      <Button onClick={startAfresh}>{t("saved.afresh")}</Button>
      <p className={layout.quiet}>{t("saved.nothingDeleted")}</p>
    </section>
  );
}
