import { Button } from "@fluentui/react-components";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DeleteButton } from "../controls/delete-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { Paged } from "../controls/paged.tsx";
import { DocumentSummary } from "./document-summary.tsx";
import { attempt } from "./jobs.ts";
import { holdsWork, type SavedDocument } from "./saved-document.ts";
import { deleteWork, forget, readDocuments } from "./saved-work.ts";
import { usePane } from "./store.ts";

async function listWork(): Promise<SavedDocument[]> {
  const all = await readDocuments();
  return all.filter(holdsWork).sort((a, b) => b.changedAt.localeCompare(a.changedAt));
}

/** Every document with work in this browser. Nothing is deleted but from here. */
export function SavedWorkList(): ReactNode {
  const { t } = useTranslation();
  const [layout, workspace] = [useLayout(), usePane((state) => state.workspace)];
  const openId = usePane(({ document }) => document?.id);
  const [all, setAll] = useState<readonly SavedDocument[]>([]);
  useEffect(() => {
    attempt(listWork().then(setAll));
  }, []);

  async function remove({ id }: SavedDocument): Promise<void> {
    // The open document stays as it is, and the browser app goes on keeping its working copy.
    if (id === openId) forget("");
    else await deleteWork(id);
    setAll(await listWork());
  }

  if (all.length === 0) return null;
  return (
    <section className={layout.stack} aria-label={t("saved.title")}>
      <h2 className={layout.heading}>{t("saved.title")}</h2>
      <p className={layout.quiet}>{t("saved.about")}</p>
      <Paged items={all} first={10}>
        {(saved) => (
          <DocumentSummary key={saved.id} document={saved}>
            {saved.id === openId ? (
              <span className={layout.quiet}>{t("saved.isOpen")}</span>
            ) : (
              workspace?.reopen &&
              saved.hash && (
                <Button
                  size="small"
                  onClick={() => {
                    if (workspace.reopen) attempt(workspace.reopen(saved));
                  }}
                >
                  {t("saved.open")}
                </Button>
              )
            )}
            <DeleteButton
              label={t("saved.delete")}
              onDelete={() => {
                attempt(remove(saved));
              }}
            />
          </DocumentSummary>
        )}
      </Paged>
    </section>
  );
}
