import { around, heightOf, middleOf } from "../../../core/document/tables/lines.ts";
import { isSameReading } from "../../../core/document/tables/second-reading.ts";
import { ILLEGIBLE, type Box } from "../../../core/document/tables/statement.ts";
import type { Net } from "./figure-net.ts";
import {
  accountsFor,
  asEastern,
  glimpse,
  isJoinedUp,
  isPlain,
  partsOf,
  READERS,
  type Glimpse,
} from "./figures.ts";
import type { Phrase } from "./phrases.ts";
import { cropOf, sampleOf, type ScannedPage } from "./scanned-page.ts";
import { OCR_LANGUAGES, type OcrLanguage, type Tesseract } from "./tesseract.ts";

/** It only transcribes. */
export interface Reader {
  /** The text of each phrase, in the order of the page's lines. */
  first(page: ScannedPage): Promise<string[]>;
  /** One cell at 300 dpi, knowing nothing of what it was read as or should be. */
  second(page: ScannedPage, box: Box): Promise<string>;
}

const [LANGUAGE_SAMPLE, FIGURE_SAMPLE] = [8, 24];
/** In digit heights. Anything longer is prose. */
const LONGEST_FIGURE = 18;

const languages = new WeakMap<ScannedPage, Promise<OcrLanguage>>();

const lengthOf = ({ left, right, size }: Phrase): number => (right - left) / size;

const UNSEEN: Glimpse = { marks: [], text: "", kind: "words" };

const isLong = (seen: Glimpse): boolean => isPlain(seen) && seen.text.length > 2;

const isWord = ({ components, size }: Phrase, seen: Glimpse): boolean =>
  seen.kind === "words" || (isJoinedUp(components, size) && !isLong(seen) && seen.marks.length < 6);

/** Tesseract for words and Latin digits, and the figure readers for Persian and Arabic digits. */
export function localReader(tesseract: Tesseract, signal?: AbortSignal): Reader {
  async function ocr(
    { image }: ScannedPage,
    phrase: Phrase,
    language: OcrLanguage,
  ): Promise<string> {
    signal?.throwIfAborted();
    return (await tesseract.read(cropOf(image, phrase), language)).text;
  }

  async function guessLanguage({ image, lines, digits }: ScannedPage): Promise<OcrLanguage> {
    const likelyWords = [
      ...lines.slice(0, 6).flat(),
      ...lines.slice(6).flatMap((line) => line.slice(-1)),
    ];
    const words = sampleOf(likelyWords, LANGUAGE_SAMPLE * 4)
      .filter(
        (phrase) => lengthOf(phrase) < 40 && glimpse(READERS.first, image, phrase).kind === "words",
      )
      .slice(0, LANGUAGE_SAMPLE);
    let best = { language: "eng" as OcrLanguage, score: -1 };
    for (const language of OCR_LANGUAGES.slice(digits === "eastern" ? 1 : 0)) {
      const readings = await Promise.all(
        words.map((phrase) => tesseract.read(cropOf(image, phrase), language)),
      );
      const score =
        readings.reduce((sum, { confidence }) => sum + confidence, 0) / (words.length || 1);
      if (score > best.score) best = { language, score };
      if (language === "eng" && score > 80) break;
    }
    return best.language;
  }

  async function read(
    page: ScannedPage,
    phrase: Phrase,
    seen: Glimpse,
    isFigure: boolean,
  ): Promise<string> {
    const known = languages.get(page) ?? guessLanguage(page);
    languages.set(page, known);
    const language = await known;
    // Tesseract passes over a lone dash, and often a lone digit.
    if (seen.text === "-" || (page.digits === "latin" && /^\d$/.test(seen.text))) return seen.text;
    if (page.digits === "latin")
      return (await ocr(page, phrase, isFigure ? "eng" : language)) || ILLEGIBLE;
    if (isFigure) return asEastern(seen.text) || ILLEGIBLE;

    const texts: string[] = [];
    for (const part of partsOf(seen, phrase, phrase.components))
      // Whatever digits Tesseract reports in these scripts are guesses.
      texts.unshift(
        typeof part === "string"
          ? part
          : (await ocr(page, { ...phrase, ...part }, language)).replace(/\p{Nd}+/gu, ILLEGIBLE),
      );
    return texts.join(" ").trim() || ILLEGIBLE;
  }

  /** The figure reader is ten times as quick as Tesseract, and stands in for it on a page where the two agree. */
  async function canStandIn(
    page: ScannedPage,
    glimpsed: readonly (readonly [Phrase, Glimpse])[],
  ): Promise<boolean> {
    const sample = sampleOf(
      glimpsed.filter(([, seen]) => isLong(seen)),
      FIGURE_SAMPLE,
    );
    const bare = (text: string): string => text.replace(/[\s.,]/g, "");
    let differing = 0;
    for (const [phrase, { text }] of sample)
      differing += Number(bare(text) !== bare(await ocr(page, phrase, "eng")));
    return sample.length === FIGURE_SAMPLE && differing <= 1;
  }

  const look = (net: Net, { image, digits }: ScannedPage, phrase: Phrase): Glimpse =>
    digits === "latin" && lengthOf(phrase) > LONGEST_FIGURE ? UNSEEN : glimpse(net, image, phrase);

  return {
    async first(page) {
      const lines = page.lines.map((line) =>
        line.map((phrase) => [phrase, look(READERS.first, page, phrase)] as const),
      );
      const isQuick = page.digits === "latin" && (await canStandIn(page, lines.flat()));
      const texts: string[] = [];
      for (const line of lines) {
        // A short word can pass for a digit or two, but not in a line of headings.
        const isAmongWords =
          line.length > 2 && line.filter((one) => isWord(...one)).length * 2 > line.length;
        for (const [phrase, seen] of line) {
          const isFigure = isAmongWords ? isLong(seen) : !isWord(phrase, seen);
          const isSettled = isQuick && isFigure && isPlain(seen) && /^[\d.,]+$/.test(seen.text);
          texts.push(
            isSettled
              ? seen.text
              : await read(page, phrase, isAmongWords && !isFigure ? UNSEEN : seen, isFigure),
          );
        }
      }
      return texts;
    },

    async second(page, box) {
      const [one, ...others] = page.lines
        .flat()
        .filter(
          ({ left, right, middle }) =>
            middle > box.top && middle < box.bottom && right > box.left && left < box.right,
        );
      if (!one)
        return look(READERS.second, page, {
          ...box,
          components: [],
          size: heightOf(box),
          middle: middleOf(box),
        }).text;
      const phrase = around(one, [...others, { ...one, left: box.left, right: box.right }]);
      const seen = look(READERS.second, page, phrase);
      const text = await read(page, phrase, seen, seen.kind !== "words");
      // A reader tends to repeat its own mistake, so other views may spoil the reading. They never mend it.
      const isContradicted = [0.92, 1.08].some((scale) => {
        const other = look(READERS.second, page, { ...phrase, size: phrase.size * scale });
        return (
          isPlain(other) && !/[^\p{Nd}\p{P}\s]/u.test(text) && !isSameReading(text, other.text)
        );
      });
      const components = [one, ...others].flatMap((part) => part.components);
      const hasSkipped =
        page.digits === "eastern" &&
        seen.kind !== "words" &&
        !accountsFor(seen, components, phrase.size);
      return isContradicted || hasSkipped ? ILLEGIBLE : text;
    },
  };
}
