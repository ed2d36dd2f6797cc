import { Button, mergeClasses, Spinner, makeStyles, tokens } from "@fluentui/react-components";
import i18next from "i18next";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Paper } from "../../core/document/paper.ts";
import { isolated } from "../../locales/isolated.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { readPaper } from "../controls/read-paper.ts";
import type { Address } from "../shell/saved-document.ts";
import { addressOf } from "./opening.ts";

const useStyles = makeStyles({
  bar: { padding: `${tokens.spacingVerticalS} ${tokens.spacingHorizontalM}` },
});

interface PdfReadingProps {
  readonly pdf: File;
  readonly onRead: (address: Address, paper: Paper) => void;
  readonly onStop: () => void;
}

/** Reads a PDF for as long as it is shown. The open document stays as it is meanwhile. */
export function PdfReading({ pdf, onRead, onStop }: PdfReadingProps): ReactNode {
  const { t } = useTranslation();
  const [styles, layout] = [useStyles(), useLayout()];
  const [scan, setScan] = useState<{ readonly page: number; readonly pages: number }>();
  const [problem, setProblem] = useState<string>();

  const onDone = useEffectEvent(onRead);
  useEffect(() => {
    const reading = new AbortController();
    const { signal } = reading;
    const onScan = (page: number, pages: number): void => {
      setScan({ page, pages });
    };
    readPaper(pdf, { signal, onScan })
      .then(async (paper) => {
        if ("problem" in paper) {
          setProblem(paper.problem);
          return;
        }
        const address = await addressOf(pdf.name, new Uint8Array(await pdf.arrayBuffer()));
        if (!signal.aborted) onDone(address, paper);
      })
      .catch((error: unknown) => {
        if (signal.aborted) return;
        console.error(error);
        setProblem(i18next.t("unexpected"));
      });
    return () => {
      reading.abort();
    };
  }, [pdf]);

  const name = isolated(pdf.name);
  return problem ? (
    <Notice intent="error">{problem}</Notice>
  ) : (
    <div className={mergeClasses(layout.row, styles.bar)}>
      <Spinner
        size="tiny"
        label={scan ? t("paper.readingScan", { name, ...scan }) : t("paper.reading", { name })}
      />
      <Button size="small" onClick={onStop}>
        {t("edit.stop")}
      </Button>
    </div>
  );
}
