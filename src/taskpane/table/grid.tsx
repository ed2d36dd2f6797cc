import {
  Button,
  Input,
  makeStyles,
  mergeClasses,
  Select,
  tokens,
} from "@fluentui/react-components";
import { ArrowSortDownRegular, ArrowSortUpRegular } from "@fluentui/react-icons";
import { useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { spellingKey } from "../../core/text/plain.ts";
import type { Cell, Enquiry, Row } from "../../features/table/index.ts";
import { sortedBy } from "../../features/table/order.ts";
import { askedIn } from "../../features/table/table.ts";
import { answerText, placeText, remarksOnRow, toneOf } from "../../features/table/wording.ts";
import { inert, isolated } from "../../locales/isolated.ts";
import { useLayout } from "../controls/layout.ts";
import { Name, Prose } from "../controls/outside-text.tsx";

const LINE = `1px solid ${tokens.colorNeutralStroke2}`;
const PAGE = 100;
/** The column of the files' names. */
const FILES = -1;

const useStyles = makeStyles({
  frame: { overflow: "auto", minHeight: "240px", border: LINE },
  table: {
    borderSpacing: 0,
    "& th, & td": {
      width: "200px",
      minWidth: "160px",
      padding: tokens.spacingHorizontalXS,
      borderBottom: LINE,
      borderRight: LINE,
      textAlign: "start",
      verticalAlign: "top",
      overflowWrap: "anywhere",
    },
    "& thead": { position: "sticky", top: 0, zIndex: 2 },
    "& thead th": { backgroundColor: tokens.colorNeutralBackground3, verticalAlign: "bottom" },
    "& tbody th": { backgroundColor: tokens.colorNeutralBackground1, fontWeight: "normal" },
    "& [aria-current=true]": { outline: `2px solid ${tokens.colorBrandStroke1}` },
    "@media (min-width: 721px)": {
      "& tr > :first-child": { position: "sticky", insetInlineStart: 0, zIndex: 1, width: "260px" },
    },
  },
  filter: { width: "100%", minWidth: 0, textOverflow: "ellipsis" },
  silent: { color: tokens.colorNeutralForeground3 },
  bad: { backgroundColor: tokens.colorPaletteRedBackground1 },
  doubtful: { backgroundColor: tokens.colorPaletteYellowBackground1 },
  good: { backgroundColor: tokens.colorPaletteGreenBackground1 },
  plain: { backgroundColor: tokens.colorNeutralBackground3, fontStyle: "italic" },
});

export interface Chosen {
  readonly file: string;
  readonly column: number;
}

interface GridProps {
  readonly enquiry: Enquiry;
  readonly rows: readonly Row[];
  readonly isRunning: boolean;
  readonly chosen: Chosen | undefined;
  readonly onChoose: (chosen: Chosen) => void;
}

export function Grid({ enquiry, rows, isRunning, chosen, onChoose }: GridProps): ReactNode {
  const { t } = useTranslation();
  const [styles, layout] = [useStyles(), useLayout()];
  const [sort, setSort] = useState({ column: FILES, direction: 1 as 1 | -1 });
  const [filters, setFilters] = useState<Readonly<Record<number, string>>>({});
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(PAGE);

  const answers = useMemo(
    () =>
      enquiry.columns.map((_, at) =>
        [...new Set(rows.flatMap(({ cells }) => (cells[at] ? answerText(cells[at], t) : [])))].sort(
          new Intl.Collator(enquiry.language, { numeric: true }).compare,
        ),
      ),
    [enquiry, rows, t],
  );
  const listed = useMemo(() => {
    const sought = spellingKey(search);
    const wordsOf = (cell: Cell): string =>
      [answerText(cell, t), cell.note, ...cell.quotes.map(({ quote }) => quote)].join("|");
    const kept = rows.filter(
      ({ file, cells }) =>
        cells.every((cell, at) => !filters[at] || answerText(cell, t) === filters[at]) &&
        (!sought || spellingKey([file, ...cells.map(wordsOf)].join("|")).includes(sought)),
    );
    if (sort.column === FILES) return sort.direction > 0 ? kept : kept.reverse();
    return sortedBy(kept, ({ cells }) => cells[sort.column], sort.direction, enquiry.language);
  }, [enquiry, rows, search, filters, sort, t]);

  function head(title: string, column: number, asked?: string): ReactNode {
    const direction = sort.column === column ? sort.direction : 0;
    const filter = filters[column] ?? "";
    return (
      <th
        key={column}
        scope="col"
        aria-sort={direction === 0 ? undefined : direction > 0 ? "ascending" : "descending"}
      >
        <button
          className={layout.place}
          title={asked}
          onClick={() => {
            setSort({ column, direction: direction > 0 ? -1 : 1 });
          }}
        >
          <Name>{title}</Name> {direction > 0 && <ArrowSortUpRegular />}
          {direction < 0 && <ArrowSortDownRegular />}
        </button>
        {column !== FILES && (
          <Select
            size="small"
            aria-label={t("table.filter", { column: isolated(title) })}
            select={{ className: styles.filter }}
            value={filter}
            onChange={(_, { value }) => {
              setFilters({ ...filters, [column]: value });
            }}
          >
            {[...new Set(["", ...(answers[column] ?? []), filter])].map((answer) => (
              <option key={answer} value={answer}>
                {inert(answer) || t("table.all")}
              </option>
            ))}
          </Select>
        )}
      </th>
    );
  }

  function cellView(file: string, cell: Cell, column: number): ReactNode {
    const [tone, [quote]] = [toneOf(cell), cell.quotes];
    const isWaiting = isRunning && cell.gap === "cancelled";
    return (
      <td key={column} className={mergeClasses(tone && !isWaiting && styles[tone])}>
        <button
          className={mergeClasses(layout.tight, layout.place)}
          aria-current={chosen?.file === file && chosen.column === column}
          onClick={() => {
            onChoose({ file, column });
          }}
        >
          <span className={cell.status === "answered" ? undefined : styles.silent}>
            <Name>{isWaiting ? t("table.waiting") : answerText(cell, t)}</Name>
          </span>
          {quote && <Name className={layout.address}>{placeText(quote, t)}</Name>}
          {(cell.unverified ?? cell.hasLostQuote) && (
            <span className={layout.quiet}>{t("table.toCheck")}</span>
          )}
        </button>
      </td>
    );
  }

  return (
    <>
      <div className={layout.row}>
        <Input
          type="search"
          aria-label={t("table.search")}
          placeholder={t("table.search")}
          value={search}
          onChange={(_, { value }) => {
            setSearch(value);
          }}
        />
        <span className={layout.quiet} role="status">
          {t("table.shown", { shown: listed.length, contracts: rows.length })}
        </span>
      </div>
      <div className={styles.frame}>
        <table className={styles.table} aria-label={t("table.sheet.table")}>
          <thead>
            <tr>
              {head(t("report.contract"), FILES)}
              {enquiry.columns.map((column, at) => head(column.title, at, askedIn(column)))}
            </tr>
          </thead>
          <tbody>
            {listed.slice(0, shown).map((row) => (
              <tr key={row.file}>
                <th scope="row">
                  <Name>{row.file}</Name>
                  {remarksOnRow(row, t).map((remark) => (
                    <Prose key={remark} isQuiet>
                      {remark}
                    </Prose>
                  ))}
                </th>
                {row.cells.map((cell, column) => cellView(row.file, cell, column))}
              </tr>
            ))}
          </tbody>
        </table>
        {listed.length > shown && (
          <Button
            appearance="subtle"
            onClick={() => {
              setShown(shown + PAGE);
            }}
          >
            {t("check.more", { count: listed.length - shown })}
          </Button>
        )}
      </div>
    </>
  );
}
