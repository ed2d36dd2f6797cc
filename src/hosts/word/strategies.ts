import type { Block } from "../../core/document/snapshot.ts";
import type { RedlineChange } from "../../core/edit/redline-change.ts";
import { hasRtlLetters } from "../../core/language/script.ts";
import { PARAGRAPH_BREAK, type Range } from "../../core/text/characters.ts";
import type { Atom } from "../ooxml/atoms.ts";
import { chooseModel, isLiveText, runDirection } from "../ooxml/format-model.ts";
import { isFieldText, needleAfter, needleBefore, needlesIn, type Line } from "./lines.ts";
import { isLive, lettersIn, type Needle } from "./needles.ts";
import type { Step, Strategy } from "./steps.ts";
import { strikeParagraphs, strikeText, type Strike } from "./strike-steps.ts";

/** The ways to make one change, best first. There are none if Word cannot be trusted with it. */
export function strategiesToChange(
  change: RedlineChange,
  lines: readonly Line[],
  blocks: readonly Block[],
): Strategy[] {
  const whole = change.text === "" ? strikeParagraphs(change, lines) : undefined;
  if (whole) return [whole];
  const strikes = strikeText(change, lines);
  if (!strikes) return [];
  if (change.text === "") return [strikes.map(({ step }) => step)];

  // The API cannot set a run's direction, so right-to-left words need a neighbour to take it from.
  const hasRtlNeighbour = lines.some(({ atoms }) => atoms.some((atom) => hasRtlLetters(atom.text)));
  if (hasRtlLetters(change.text) && !hasRtlNeighbour) return [];
  return waysToAddParagraphs(change, lines, blocks) ?? waysToAddText(change, lines, strikes);
}

function waysToAddParagraphs(
  change: RedlineChange,
  lines: readonly Line[],
  blocks: readonly Block[],
): Strategy[] | undefined {
  if (change.start !== change.end) return undefined;
  const texts = change.text.split(PARAGRAPH_BREAK);
  const above =
    texts[0] === ""
      ? lines.find((line) => line.hasLiveMark && line.end === change.start)
      : undefined;
  const startsBlock = (line: Line): boolean => lines[line.paragraph - 1]?.hasLiveMark ?? true;
  const below =
    texts.at(-1) === ""
      ? lines.find((line) => line.start === change.start && startsBlock(line))
      : undefined;
  const line = above ?? below;
  if (!line) return undefined;
  // A new paragraph takes its neighbour's style. On the web, changing its level is not tracked (office-js #6538).
  if (change.styles?.some((style) => style !== blocks.at(-1)?.style)) return [];

  // It takes the look of the nearest words too.
  const nearest = line.letters.filter(isLive).at(above ? -1 : 0);
  if (nearest && !line.shows(nearest.atom)) return [];

  const atom = chooseModel(
    line.atoms.filter(isLiveText).filter(line.shows),
    line.atoms,
    change.text,
    line.context,
  );
  const inOrder = above ? texts.slice(1).reverse() : texts.slice(0, -1);
  return [
    inOrder.map((text) => ({
      at: change.start + (above ? 0.5 : -0.5),
      needles: [],
      model: atom && { atom, line },
      run: ({ paragraph }) =>
        paragraph(line)
          .insertParagraph(text, above ? "After" : "Before")
          .getRange("Content"),
    })),
  ];
}

interface Option {
  readonly atom: Atom;
  readonly strategy: Strategy;
}

/** New text takes the format of the range that it is put into, so the choice of range sets it. */
function waysToAddText(
  change: RedlineChange,
  lines: readonly Line[],
  strikes: readonly Strike[],
): Strategy[] {
  const head = lines.find((line) => line.end >= change.start && line.end > line.start);
  const tail = lines.findLast((line) => line.start <= change.end && line.end > line.start);
  if (!head || !tail) return [];
  const text = change.text.replaceAll(PARAGRAPH_BREAK, "\n");

  const option = (
    needle: Needle | undefined,
    where: "Replace" | "Start" | "End",
    at: number,
    replaces?: Strike,
  ): Option[] => {
    const atom = needle && lettersIn(needle)[0]?.atom;
    const line = needle && lines[needle.paragraph];
    if (!needle || !atom || isFieldText(needle) || !line?.shows(atom)) return [];
    const insert: Step = {
      at,
      needles: [needle],
      model: { atom, line },
      run: ({ range }) => range(needle).insertText(text, where),
    };
    return [
      {
        atom,
        strategy: [
          insert,
          ...strikes.filter((strike) => strike !== replaces).map(({ step }) => step),
        ],
      },
    ];
  };
  const left = head.start <= change.start ? needleBefore(head, change.start) : undefined;
  const right = change.end <= tail.end ? needleAfter(tail, change.end) : undefined;
  const inPlace = strikes
    .toReversed()
    .flatMap((strike) => option(strike.needle, "Replace", strike.step.at, strike));
  const beside = [
    ...option(left, "End", change.start - 0.5),
    // On the Mac, inserting ahead of a space can misplace it (office-js #6544).
    ...option(right && lettersIn(right)[0]?.text.trim() ? right : undefined, "Start", change.end),
  ];

  const bestFirst = (options: readonly Option[]): Option[] => {
    const best = chooseModel(
      options.map(({ atom }) => atom),
      head.atoms,
      text,
      head.context,
    );
    return options.toSorted((a, b) => Number(b.atom === best) - Number(a.atom === best));
  };
  const lacksDirection = ({ atom }: Option): number =>
    Number(hasRtlLetters(text) && runDirection(atom, head.context) === "ltr");
  return [...bestFirst(inPlace), ...bestFirst(beside)]
    .sort((a, b) => lacksDirection(a) - lacksDirection(b))
    .map(({ strategy }) => strategy);
}

/** For a comment with no change: only finds its words. */
export function strategiesToPointAt(range: Range, lines: readonly Line[]): Strategy[] {
  const needles = lines.flatMap((line) => needlesIn(line, range));
  const [first, last] = [needles[0], needles.at(-1)];
  if (!first || !last) return [];
  return [
    [
      {
        at: range.start,
        needles: [first, last],
        run: (reach) =>
          first === last ? reach.range(first) : reach.range(first).expandTo(reach.range(last)),
      },
    ],
  ];
}
