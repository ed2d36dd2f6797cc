import type { Paragraph } from "../../../core/document/paper.ts";
import { groupBy } from "../../../core/group-by.ts";
import { gather, type Gathered } from "./flow.ts";
import { footnotesOf } from "./footnotes.ts";
import { furnitureOf } from "./furniture.ts";
import { quantile, type PrintedPage } from "./printed.ts";
import { bracketTurner } from "./reading-order.ts";
import { paragraphOf, type Stretch } from "./words.ts";
import { BULLET, joiner } from "./wrapping.ts";

/** The paragraphs and cells of a printed file, and after them its footnotes and each running line once. */
export function paragraphsOn(pages: readonly PrintedPage[]): Paragraph[] {
  const furniture = furnitureOf(pages);
  const bodies = pages.map(({ lines }) => lines.filter((line) => !furniture.has(line)));
  const footnotes = footnotesOf(bodies);
  const parted = pages.map((page, at) => ({
    ...{ ...page, notes: [], marks: [], ...footnotes[at] },
    foot: quantile(bodies[at] ?? [], ({ base }) => base, 1),
  }));
  const notes = parted.flatMap((page) =>
    page.notes.map((lines): Gathered => ({ lines, part: "footnote" })),
  );
  const running = [...groupBy(furniture, ([, key]) => key)].flatMap(
    ([key, [first]]): Gathered | [] => {
      const line = first?.[0];
      if (key === "" || !line) return [];
      const isAtTop = line.base * 2 < (pages[line.page - 1]?.height ?? 0);
      return { lines: [line], part: isAtTop ? "header" : "footer" };
    },
  );

  const all = pages.flatMap(({ lines }) => lines);
  const turn = bracketTurner(all.map(({ stretches }) => stretches));
  const join = joiner(all.map(({ text }) => text));
  return [...gather(parted), ...notes, ...running].flatMap(({ lines, cell, part }) => {
    const isBulleted = BULLET.test(lines[0]?.text ?? "") && lines[0]?.text[1] === "\t";
    const stretches = lines.flatMap((line, at): Stretch[] => {
      const { drop, space } = join(line.text, lines[at + 1]?.text ?? "");
      const marks = parted[line.page - 1]?.marks ?? [];
      const cut = turn(line.stretches).map((one, place, { length }) => ({
        ...one,
        text: one.text.slice(
          Number(isBulleted && at + place === 0),
          drop && place === length - 1 ? -drop : undefined,
        ),
      }));
      return [
        ...cut.filter(({ text, isRaised }) => !isRaised || !marks.includes(text)),
        { text: space },
      ];
    });
    const paragraph = { ...paragraphOf(stretches), page: lines[0]?.page };
    return paragraph.text === ""
      ? []
      : {
          ...paragraph,
          ...(cell && { cell }),
          ...(part && { part }),
          ...(isBulleted && { label: "•" }),
        };
  });
}
