import { Button, makeStyles, mergeClasses, Spinner, tokens } from "@fluentui/react-components";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Paper } from "../../core/document/paper.ts";
import { blockIndex, blocksAt, layOut, type Block } from "../../core/document/snapshot.ts";
import { groupBy } from "../../core/group-by.ts";
import type { Range } from "../../core/text/characters.ts";
import type { Quotation } from "../../features/table/table.ts";
import { inert } from "../../locales/isolated.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { openAnyPaper } from "../controls/open-paper.ts";
import { Prose } from "../controls/outside-text.tsx";
import { bytesOf, problemOf } from "./fill-table.ts";
import type { NamedFile } from "./saved-table.ts";

/** How many paragraphs are drawn on each side of the quote, until more are asked for. */
const REACH = 300;

const useStyles = makeStyles({
  text: {
    flex: "1 0 200px",
    position: "relative",
    overflowY: "auto",
    padding: tokens.spacingHorizontalM,
    border: `1px solid ${tokens.colorNeutralStroke2}`,
  },
  cells: { display: "flex", gap: tokens.spacingHorizontalM, "& > *": { flex: "1 1 0" } },
});

/** A scan takes long to read, and the next cell is often in the same row. */
let last: { readonly file: File; readonly paper: Paper } | undefined;

async function paperOf({ name, file }: NamedFile, signal: AbortSignal): Promise<Paper> {
  if (last?.file !== file)
    last = { file, paper: await openAnyPaper(name, await bytesOf(file), { signal }) };
  return last.paper;
}

interface ContractTextProps {
  readonly file: NamedFile;
  readonly quote: Quotation | undefined;
}

/** The contract's words as they were read, with the quote marked and in sight. */
export function ContractText({ file, quote }: ContractTextProps): ReactNode {
  const { t } = useTranslation();
  const [styles, layout] = [useStyles(), useLayout()];
  const [paper, setPaper] = useState<Paper | string>();
  const [reach, setReach] = useState(REACH);
  const frame = useRef<HTMLElement>(null);
  useEffect(() => {
    const controller = new AbortController();
    paperOf(file, controller.signal).then(setPaper, (error: unknown) => {
      if (!controller.signal.aborted) setPaper(problemOf(error));
    });
    return () => {
      controller.abort();
    };
  }, [file]);
  useEffect(() => {
    const mark = frame.current?.querySelector("mark");
    if (mark) frame.current?.scrollTo({ top: mark.offsetTop - frame.current.clientHeight / 4 });
  }, [paper, quote, reach]);

  if (typeof paper !== "object")
    return (
      <>
        <Prose>{quote?.quote}</Prose>
        {paper ? <Notice intent="error">{paper}</Notice> : <Spinner label={t("loading")} />}
      </>
    );
  const { blocks } = paper.snapshot;
  const index = quote ? blockIndex(quote.block) : 0;
  const { start = 0, quote: words = "" } = quote ?? {};
  const marks = new Map(
    layOut(blocksAt(blocks, { index, start, end: start + words.length })).map((one) => [
      one.block,
      { start: start - one.start, end: start + words.length - one.start },
    ]),
  );
  const drawn = blocks.slice(Math.max(index - reach, 0), index + reach);
  const rows = groupBy(drawn, ({ id, part, sheet, cell }) =>
    cell ? [part, sheet, cell.row].join() : id,
  );
  return (
    <section
      ref={frame}
      className={mergeClasses(layout.stack, styles.text)}
      tabIndex={0}
      aria-label={t("app.document")}
    >
      {[...rows].map(([key, row]) => (
        <div key={key} className={styles.cells} dir={row[0]?.direction}>
          {[...groupBy(row, ({ cell }) => cell?.column)].map(([column, own]) => (
            <div key={column ?? 0}>
              {own.map((block) => (
                <p key={block.id} className={layout.prose} dir={block.direction}>
                  {block.label && `${block.label} `}
                  {piecesOf(block, marks.get(block))}
                </p>
              ))}
            </div>
          ))}
        </div>
      ))}
      {drawn.length < blocks.length && (
        <Button
          appearance="subtle"
          onClick={() => {
            setReach(reach * 3);
          }}
        >
          {t("check.more", { count: blocks.length - drawn.length })}
        </Button>
      )}
    </section>
  );
}

/** Hidden words are left out, as they are on the page. */
function piecesOf({ text, spans }: Block, marked: Range | undefined): ReactNode[] {
  const hidden = spans.filter(({ kind }) => kind === "hidden");
  const edges = [...hidden, ...(marked ? [marked] : [])].flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([0, ...edges.filter((at) => at > 0)])].sort((a, b) => a - b);
  return cuts.map((from, at) => {
    const holds = ({ start, end }: Range): boolean => start <= from && from < end;
    const piece = inert(text.slice(from, cuts[at + 1]));
    if (hidden.some(holds)) return null;
    return marked && holds(marked) ? <mark key={from}>{piece}</mark> : piece;
  });
}
