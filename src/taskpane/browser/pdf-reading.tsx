import { Button, mergeClasses, Spinner, makeStyles, tokens } from "@fluentui/react-components";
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

  const read = useEffectEvent(async (signal: AbortSignal): Promise<void> => {
    try {
      const paper = await readPaper(pdf, {
        signal,
        onScan(page, pages) {
          setScan({ page, pages });
        },
      });
      if ("problem" in paper) setProblem(paper.problem);
      else {
        const address = await addressOf(pdf.name, new Uint8Array(await pdf.arrayBuffer()));
        if (!signal.aborted) onRead(address, paper);
      }
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
      setProblem(t("unexpected"));
    }
  });
  useEffect(() => {
    const reading = new AbortController();
    void read(reading.signal);
    return () => {
      reading.abort();
    };
  }, []);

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
