import type { Block, Snapshot } from "../document/snapshot.ts";
import { groupBy } from "../group-by.ts";
import { shareScript, type LanguageCode } from "../language/language.ts";
import { countMatches, languageOf, likeliestIn, shownIn } from "../language/script.ts";
import type { Script } from "../language/traits.ts";
import { plainOf, type Plain } from "../text/plain.ts";

/** A block with words in it, in plain spelling; or a part that a line break sets off as a paragraph. */
export interface Line extends Plain {
  /** Its place among the lines. */
  readonly order: number;
  /** Its block's place in the snapshot. */
  readonly index: number;
  readonly block: Block;
  /** Where it starts in its block. */
  readonly from: number;
  readonly lower: string;
  readonly language: LanguageCode;
}

const NOWHERE: Block = {
  id: "",
  part: "body",
  label: "",
  text: "",
  direction: "ltr",
  style: "",
  joinsNext: false,
  readOnly: true,
  spans: [],
};
const ARABIC_LETTERS = /[\u0620-\u064A\u066E-\u06D3\uFB50-\uFDFF\uFE70-\uFEFC]+/g;
const LATIN_LETTERS = /[A-Za-z]+/g;
const SAMPLE_LENGTH = 20_000;
const LEAST_COLUMN_LENGTH = 300;
const PAGE_NUMBER = /(?:\t|\.{4})\s*(?:\p{Nd}{1,3}|[ivx]+)\s*$/u;

/** Persian and Arabic prose quotes English freely, so a third of the words is enough. */
function scriptOf(text: string): Script | undefined {
  const arabic = countMatches(text, ARABIC_LETTERS);
  if (arabic > 0 && arabic * 2 >= countMatches(text, LATIN_LETTERS)) return "arabic";
  return text.search(LATIN_LETTERS) >= 0 ? "latin" : undefined;
}

export function linesOf({ blocks }: Snapshot): Line[] {
  const pieces: Piece[] = [];
  blocks.forEach((block, index) => {
    if (!isContentsEntry(block)) addPieces(block, index, pieces);
  });
  // One short paragraph cannot tell Persian from Arabic; the whole document can.
  const byScript = groupBy(pieces, ({ script }) => script);
  const languages = {
    arabic: languageOf(sampleOf(byScript.get("arabic"))),
    latin: likeliestIn("latin", sampleOf(byScript.get("latin"))),
  };
  const columns = columnLanguages(byScript.get("arabic") ?? []);
  const isMostlyArabic = (byScript.get("arabic")?.length ?? 0) * 2 > pieces.length;
  let language = isMostlyArabic ? languages.arabic : languages.latin;
  return pieces.map(({ source, script: own, from, block, index }, order) => {
    // A number in a cell of its own goes with the words beside it in that row.
    const beside = (at: number): Script | undefined =>
      block.cell && pieces[at]?.block.cell?.row === block.cell.row ? pieces[at].script : undefined;
    const script = own ?? beside(order - 1) ?? beside(order + 1);
    if (script) language = languages[script];
    if (columns && own === "arabic")
      language = shownIn(own, source) ?? columns[block.cell?.column ?? 0] ?? language;
    return spelled(source, language, { order, index, block, from });
  });
}

function sampleOf(pieces: readonly Piece[] = []): string {
  let length = 0;
  return pieces
    .filter(({ source }) => (length += source.length) - source.length < SAMPLE_LENGTH)
    .map(({ source }) => source)
    .join(" ")
    .slice(0, SAMPLE_LENGTH);
}

/** The languages of a table's first two columns, where they share a script and differ. */
function columnLanguages(pieces: readonly Piece[]): LanguageCode[] | undefined {
  const samples = [0, 1].map((column) =>
    sampleOf(pieces.filter(({ block }) => block.cell?.column === column)),
  );
  if (samples.some(({ length }) => length < LEAST_COLUMN_LENGTH)) return undefined;
  const languages = samples.map(languageOf);
  return languages[0] === languages[1] ? undefined : languages;
}

/** A few words cannot tell the languages of one script apart, and the contract can. */
export function languageIn(text: string, { lines }: { lines: readonly Line[] }): LanguageCode {
  const own = languageOf(text);
  return lines.find(({ language }) => shareScript(language, own))?.language ?? own;
}

/** Text that is not, or not yet, in the document. */
export function lineOf(source: string, language: LanguageCode): Line {
  return spelled(source, language, {
    order: 0,
    index: 0,
    block: { ...NOWHERE, text: source },
    from: 0,
  });
}

function spelled(
  source: string,
  language: LanguageCode,
  { order, index, block, from }: Pick<Line, "order" | "index" | "block" | "from">,
): Line {
  const { text, offsets } = plainOf(source);
  // This one capital has a longer small letter.
  const lower = text.replaceAll("İ", "i").toLowerCase();
  return { order, index, block, from, text, offsets, lower, language };
}

interface Piece extends Pick<Line, "index" | "block" | "from"> {
  source: string;
  script: Script | undefined;
}

function addPieces(block: Block, index: number, pieces: Piece[]): void {
  const { text, label } = block;
  if (text.trim() === "" && label === "") return;
  const first = pieces.length;
  let last: Piece | undefined;
  let from = 0;
  for (const source of text.includes("\n") ? text.split(/(?<=\n)/) : [text]) {
    const script = scriptOf(source);
    const isOtherScript = script && last?.script && script !== last.script;
    const standsApart =
      isOtherScript ||
      (script && (script === "arabic" || /[.:;]\s*$|\n\s*\n$/.test(last?.source.slice(-9) ?? "")));
    if (last && !standsApart) last.source += source;
    else pieces.push((last = { block, index, from, source, script }));
    from += source.length;
  }
  for (const piece of pieces.slice(first)) piece.script ??= scriptOf(piece.source);
}

function isContentsEntry({ text, spans }: Block): boolean {
  const isComputed = spans.some(({ kind, end }) => kind !== "hidden" && end === text.length);
  return (isComputed || text.includes("....")) && PAGE_NUMBER.test(text.slice(-20));
}
