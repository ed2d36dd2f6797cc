import { makeStyles, Spinner, tokens } from "@fluentui/react-components";
import { Suspense, useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { LanguageCode } from "../../core/language/language.ts";
import { isAuthorName } from "../../hosts/docx/docx-host.ts";
import { UnreadableDocument, type UnreadableCause } from "../../hosts/ooxml/unreadable.ts";
import { AuthorField } from "../controls/author-field.tsx";
import { Notice } from "../controls/notice.tsx";
import { lazyFlow, useLanguage } from "../shell/i18n.ts";
import { attempt, Declined } from "../shell/jobs.ts";
import { openDocument } from "../shell/open-document.ts";
import { Pane } from "../shell/pane.tsx";
import type { SavedDocument } from "../shell/saved-document.ts";
import { useView } from "../shell/saved-work.ts";
import { readSettings } from "../shell/storage.ts";
import { usePane, type Fault, type PaneState } from "../shell/store.ts";
import type { Workspace } from "../shell/workspace.ts";
import { WorkerFailed } from "../worker/failed.ts";
import { DocumentView } from "./document-view.tsx";
import { NoDocument } from "./no-document.tsx";
import { OpenFile, type FileOwner } from "./open-file.ts";
import { OpenPdf } from "./open-pdf.ts";
import { isPdfFile, openWordFile, restore, type Opened } from "./opening.ts";
import { Toolbar } from "./toolbar.tsx";
import { lastDocument } from "./working-copy.ts";

const NARROW = "@media (max-width: 720px)";

const useStyles = makeStyles({
  app: { display: "flex", flexDirection: "column", height: "100%" },
  columns: {
    flexGrow: 1,
    minHeight: 0,
    display: "grid",
    gridTemplate: "minmax(0, 1fr) / minmax(0, 1fr) 360px",
    [NARROW]: { gridTemplate: "minmax(0, 2fr) minmax(0, 3fr) / minmax(0, 1fr)" },
  },
  side: { borderLeft: `1px solid ${tokens.colorNeutralStroke2}` },
  waiting: { flexGrow: 1 },
});

const AuthorDialog = lazyFlow(async () => ({
  default: (await import("./author-dialog.tsx")).AuthorDialog,
}));

const PdfView = lazyFlow(async () => ({ default: (await import("./pdf-view.tsx")).PdfView }));
const PdfReading = lazyFlow(async () => ({
  default: (await import("./pdf-reading.tsx")).PdfReading,
}));

type Problem = `unreadable.${UnreadableCause}` | "app.noSample" | "app.inOtherTab" | Fault;

async function fetchSample(language: LanguageCode): Promise<File> {
  const name = `services-${language}.docx`;
  const response = await fetch(`samples/${name}`);
  if (!response.ok) throw new Error(`The sample ${name} is not served`);
  return new File([await response.blob()], name);
}

const openFile = ({ workspace }: PaneState): Opened | undefined =>
  workspace instanceof OpenFile || workspace instanceof OpenPdf ? workspace : undefined;

/** True if closing the file would lose changes, since the browser would not store them. */
const wouldLose = (): boolean =>
  usePane.getState().isUnsaved && openFile(usePane.getState())?.isUndownloaded === true;

function close(file: Workspace | undefined): void {
  if (file instanceof OpenFile) file.close();
}

usePane.subscribe(({ workspace }, earlier) => {
  if (workspace !== earlier.workspace) close(earlier.workspace);
});

export function App(): ReactNode {
  const { t } = useTranslation();
  const [styles, language, file] = [useStyles(), useLanguage(), usePane(openFile)];
  const [problem, setProblem] = useState<Problem>();
  const [reading, setReading] = useState<{ readonly pdf: File; readonly key: string }>();
  const [answerAuthor, setAnswerAuthor] = useState<(isGiven: boolean) => void>();

  function show(opened: Opened, known?: SavedDocument): void {
    setReading(undefined);
    setProblem(undefined);
    if (!wouldLose() || confirm(t("app.discard"))) openDocument(opened, known);
    else close(opened);
  }
  /** A file that cannot be read leaves the open one as it is. */
  function explain(error: unknown, otherwise: Problem = "unexpected"): void {
    if (error instanceof UnreadableDocument) {
      setProblem(`unreadable.${error.why}`);
      return;
    }
    console.error(error);
    setProblem(error instanceof WorkerFailed ? "workerFailed" : otherwise);
  }
  const owner: FileOwner = {
    async askAuthor() {
      if (!isAuthorName(readSettings().author ?? "")) {
        const isGiven = await new Promise<boolean>((resolve) => {
          setAnswerAuthor(() => resolve);
        });
        setAnswerAuthor(undefined);
        if (!isGiven) throw new Declined();
      }
      return readSettings().author?.trim() ?? "";
    },
    async reopen(saved) {
      const restored = await restore(saved, owner);
      if (restored) show(restored, saved);
      else setProblem("app.inOtherTab");
    },
  };
  const open = (chosen: File): void => {
    isPdfFile(chosen)
      .then(async (isPdf) => {
        setProblem(undefined);
        setReading(isPdf ? { pdf: chosen, key: crypto.randomUUID() } : undefined);
        if (!isPdf) show(await openWordFile(chosen, owner));
      })
      .catch(explain);
  };
  const sampleIn = async (code: LanguageCode): Promise<OpenFile> =>
    openWordFile(await fetchSample(code), owner, true);

  const openFirst = useEffectEvent(async (): Promise<void> => {
    const last = await lastDocument();
    const restored = last && (await restore(last, owner));
    const first = restored ?? (await sampleIn(language));
    // The user may have opened a file of their own meanwhile.
    if (!usePane.getState().workspace) openDocument(first, restored && last);
    else close(first);
  });
  useEffect(() => {
    openFirst().catch((error: unknown) => {
      explain(error, "app.noSample");
    });
    const warn = (event: BeforeUnloadEvent): void => {
      if (wouldLose()) event.preventDefault();
    };
    window.addEventListener("beforeunload", warn);
    return () => {
      window.removeEventListener("beforeunload", warn);
    };
  }, []);
  useWorkingCopy(file);

  return (
    <div
      className={styles.app}
      onDragOver={(event) => {
        if (event.dataTransfer.types.includes("Files")) event.preventDefault();
      }}
      onDrop={(event) => {
        const [dropped] = event.dataTransfer.files;
        if (!dropped) return;
        event.preventDefault();
        open(dropped);
      }}
    >
      <Toolbar
        file={file}
        onOpen={open}
        onSample={(code) => {
          sampleIn(code).then(show, (error: unknown) => {
            explain(error, "app.noSample");
          });
        }}
      />
      <Suspense>{answerAuthor && <AuthorDialog onAnswer={answerAuthor} />}</Suspense>
      {problem && <Notice intent="error">{t(problem)}</Notice>}
      <Suspense>
        {reading && (
          <PdfReading
            key={reading.key}
            pdf={reading.pdf}
            onRead={(address, paper) => {
              show(new OpenPdf(address, paper, owner));
            }}
            onStop={() => {
              setReading(undefined);
            }}
          />
        )}
      </Suspense>
      {!file &&
        (problem ? <NoDocument /> : <Spinner className={styles.waiting} label={t("loading")} />)}
      {file && (
        <div key={file.id} className={styles.columns}>
          {file instanceof OpenFile ? (
            <DocumentView file={file} />
          ) : (
            <Suspense fallback={<div />}>
              <PdfView file={file} />
            </Suspense>
          )}
          <div className={styles.side}>
            <Pane opensOn="review">
              <AuthorField label={t("settings.author")} />
            </Pane>
          </div>
        </div>
      )}
    </div>
  );
}

/** Once its work is known, a file is stored with it, and its selection is put back and kept. */
function useWorkingCopy(file: Opened | undefined): void {
  const id = usePane(({ document }) => document?.id);
  const [selected, setSelected] = useView<readonly [number, number]>("selected");
  const putBack = useEffectEvent((): void => {
    if (selected && !file?.getView().selected) file?.select(...selected, true);
  });
  const keep = useEffectEvent((): void => {
    const now = file?.getView().selected;
    if (now?.join() !== selected?.join()) setSelected(now);
  });
  useEffect(() => {
    if (!file || id === undefined) return undefined;
    attempt(file.keepAs(id));
    putBack();
    return file.subscribe(() => {
      keep();
    });
  }, [file, id]);
}
