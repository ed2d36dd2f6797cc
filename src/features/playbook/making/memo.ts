import { understand, type Contract } from "../../../core/contract/contract.ts";
import { lineOf } from "../../../core/contract/lines.ts";
import { quoteOf, sentencesOf } from "../../../core/contract/mention.ts";
import { paragraphsOf } from "../../../core/contract/retrieval/excerpt.ts";
import { addressedToAiIn } from "../../../core/contract/visible.ts";
import type { Paper } from "../../../core/document/paper.ts";
import { cutAfter } from "../../../core/document/pieces.ts";
import { blockIndex, type Block } from "../../../core/document/snapshot.ts";
import { languageOf } from "../../../core/language/script.ts";
import type { Excerpt } from "../playbook.ts";
import type { MemoInput } from "../roles/memo.ts";

/** A model cites these by number, so a rule's quotes are the memo's own words whatever it writes. */
export interface Sentence {
  /** From 1, through all the files. */
  readonly number: number;
  readonly text: string;
  readonly file: string;
  readonly paper: Contract;
  readonly block: Block;
}

/** A tick in a table of approvals says something, and a rule of dashes does not. */
const saysSomething = (text: string): boolean => /[\p{L}\p{N}\p{S}\p{Co}]/u.test(text);

/** A paragraph's own number, such as "3.", stays with the words after it. */
function sentencesIn(text: string): string[] {
  const pieces = sentencesOf(lineOf(text, languageOf(text))).map(quoteOf);
  return cutAfter(pieces, (piece) => /\p{L}/u.test(piece))
    .map((run) => run.join(" ").trim())
    .filter(saysSomething);
}

export const sentencesOfMemos = (memos: readonly Paper[]): Sentence[] =>
  memos
    .flatMap(({ name: file, snapshot }) => {
      const paper = understand(snapshot);
      return paragraphsOf(paper).flatMap((paragraph) => {
        const block = snapshot.blocks[blockIndex(paragraph.block)];
        return block
          ? sentencesIn(paragraph.text).map((text) => ({ text, file, paper, block }))
          : [];
      });
    })
    .map((sentence, at) => ({ ...sentence, number: at + 1 }));

/** No model is sent a sentence that speaks to one, so it can become no rule. */
export const withheldFrom = ({ name: file, snapshot }: Paper): Excerpt[] =>
  understand(snapshot)
    .lines.flatMap(addressedToAiIn)
    .map((mention) => ({ file, quote: quoteOf(mention) }));

type Run = [Sentence, ...Sentence[]];

const shareParagraph = (a: Sentence, b: Sentence): boolean => a.block === b.block;

/** True too for two of one paragraph that is in no table. */
export const shareRow = (a: Sentence, b: Sentence): boolean =>
  shareParagraph(a, b) ||
  (a.paper === b.paper && a.block.cell !== undefined && a.block.cell.row === b.block.cell?.row);

const runsOf = (sentences: readonly Sentence[], areJoined: typeof shareRow): Run[] =>
  cutAfter(
    [...new Set(sentences)].sort((a, b) => a.number - b.number),
    (one, next) => next.number !== one.number + 1 || !areJoined(one, next),
  ) as Run[];

/** With a bar between the cells of a row. */
export const wordsIn = (sentences: readonly Sentence[]): string =>
  sentences
    .map(({ text, block }, at) =>
      at > 0 && block.cell && block !== sentences[at - 1]?.block ? `| ${text}` : text,
    )
    .join(" ");

export const excerptsOf = (sentences: readonly Sentence[]): Excerpt[] =>
  runsOf(sentences, shareRow).map((run) => ({ file: run[0].file, quote: wordsIn(run) }));

export const asSent = (sentences: readonly Sentence[]): MemoInput["memo"] =>
  runsOf(sentences, shareParagraph).map((run, at, runs) => {
    const [{ file, block }, before] = [run[0], runs[at - 1]?.[0]];
    return {
      file: file === before?.file ? undefined : file,
      sheet: block.sheet === before?.block.sheet ? undefined : block.sheet,
      label: block.label || undefined,
      ...block.cell,
      sentences: Object.fromEntries(run.map(({ number, text }) => [number, text])),
    };
  });

/** As few parts as can be, of about one size, cut between paragraphs or a table's rows. */
export function partsOf(sentences: readonly Sentence[], longest: number): Sentence[][] {
  const length = wordsIn(sentences).length;
  const share = length / Math.ceil(length / longest);
  let used = 0;
  return cutAfter(sentences, (one, next) => {
    used += one.text.length + 1;
    if (used < (shareRow(one, next) ? 2 * share : share)) return false;
    used = 0;
    return true;
  });
}
