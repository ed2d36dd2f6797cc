import { Link, makeStyles, ProgressBar, Spinner, tokens } from "@fluentui/react-components";
import { useEffect, useReducer, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SelfCheck } from "../../hosts/conformance/self-check.ts";
import type { AddOn } from "../../hosts/gdocs/add-on.ts";
import { DocsUnreadable } from "../../hosts/gdocs/docs-api.ts";
import type { DocsHost } from "../../hosts/gdocs/docs-host.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { openDocument } from "../shell/open-document.ts";
import { Pane } from "../shell/pane.tsx";
import { SelfCheckPanel } from "../shell/self-check-panel.tsx";
import { createDocsWorkspace } from "./docs-workspace.ts";

const useStyles = makeStyles({
  opening: { padding: tokens.spacingHorizontalM },
  writing: { position: "fixed", top: 0, zIndex: 1 },
});

interface DocsPaneProps {
  readonly host: DocsHost;
  readonly addOn: AddOn;
}

/** The pane, once a first reading has shown what this user may do with the document. */
export function DocsPane({ host, addOn }: DocsPaneProps): ReactNode {
  const { t } = useTranslation();
  const styles = useStyles();
  const [state, setState] = useState<"open" | "opening" | "forbidden" | "unreadable">("opening");
  // A write takes seconds, and up to a minute when the quota is used up.
  const [writes, onWriting] = useReducer((count: number, change: number) => count + change, 0);
  useEffect(() => {
    if (state !== "opening") return;
    host.read().then(
      () => {
        openDocument(createDocsWorkspace(host, addOn, onWriting));
        setState("open");
      },
      (error: unknown) => {
        console.error(error);
        const isForbidden = error instanceof DocsUnreadable && error.trouble === "forbidden";
        setState(isForbidden ? "forbidden" : "unreadable");
      },
    );
  }, [state, host, addOn]);

  if (state === "open") {
    const check = async (): Promise<SelfCheck | undefined> =>
      (await import("../../hosts/gdocs/self-check.ts")).checkTheseDocs(host);
    return (
      <>
        {writes > 0 && (
          <ProgressBar
            className={styles.writing}
            thickness="large"
            aria-label={t("gdocs.writing")}
          />
        )}
        <Pane opensOn="edit">
          <Differences />
          <SelfCheckPanel check={check} />
        </Pane>
      </>
    );
  }
  return (
    <main className={styles.opening}>
      {state === "opening" ? (
        <Spinner size="tiny" label={t("loading")} />
      ) : (
        <Notice intent="error">
          {t(`gdocs.${state}`)}{" "}
          <Link
            inline
            onClick={() => {
              setState("opening");
            }}
          >
            {t("gdocs.sidebar.retry")}
          </Link>
        </Notice>
      )}
    </main>
  );
}

function Differences(): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  return (
    <section className={layout.tight}>
      <h2 className={layout.heading}>{t("gdocs.differences.title")}</h2>
      {(["suggestions", "clauses", "unread", "files"] as const).map((topic) => (
        <p key={topic} className={layout.quiet}>
          {t(`gdocs.differences.${topic}`)}
        </p>
      ))}
    </section>
  );
}
