import { unzipSync } from "fflate";
import { SaxesParser } from "saxes";
import { columnNumber } from "../xlsx.ts";

/** What the reader of values does not give. Rows and columns count from 0. */
export interface SheetLooks {
  isPercent(row: number, column: number): boolean;
  isHidden(row: number, column: number): boolean;
}

type Attributes = Readonly<Record<string, string | undefined>>;

/** ECMA-376, 18.8.30. */
const BUILT_IN_PERCENTS = ["9", "10"];

const isOn = (flag?: string): boolean => flag === "1" || flag === "true";

/** By each sheet's name. The workbook's size must have been checked. */
export function looksOf(bytes: Uint8Array): Map<string, SheetLooks> {
  const parts = unzipSync(bytes, { filter: ({ name }) => /\.(?:xml|rels)$/.test(name) });
  function walk(part: string, visit: (tag: string, attributes: Attributes) => void): void {
    const parser = new SaxesParser();
    parser.on("opentag", ({ name, attributes }) => {
      visit(name.replace(/^\w+:/, ""), attributes);
    });
    // The values were read, so a flaw here only costs a format.
    parser.on("error", () => undefined);
    parser.write(new TextDecoder().decode(parts[part])).close();
  }

  const [formats, percents] = [new Set(BUILT_IN_PERCENTS), [] as boolean[]];
  walk("xl/styles.xml", (tag, { numFmtId = "", formatCode = "" }) => {
    if (tag === "numFmt" && formatCode.replace(/"[^"]*"|\\./g, "").includes("%"))
      formats.add(numFmtId);
    // The styles of cells follow the named styles.
    if (tag === "cellXfs") percents.length = 0;
    if (tag === "xf") percents.push(formats.has(numFmtId));
  });
  const targets = new Map<string | undefined, string>();
  walk("xl/_rels/workbook.xml.rels", (_, { Id, Target = "" }) => {
    targets.set(Id, Target.startsWith("/") ? Target.slice(1) : `xl/${Target}`);
  });

  const looks = new Map<string, SheetLooks>();
  walk("xl/workbook.xml", (kind, { name = "", state = "visible", "r:id": id }) => {
    if (kind !== "sheet") return;
    const [shares, rows, columns] = [
      new Set<string>(),
      new Set<number>(),
      [] as [number, number][],
    ];
    walk(targets.get(id) ?? "", (tag, { r = "", s, hidden, min, max }) => {
      if (tag === "c" && percents[Number(s)])
        shares.add(r.replace(/^[A-Z]+/, (letters) => `${String(columnNumber(letters))} `));
      if (tag === "row" && isOn(hidden)) rows.add(Number(r) - 1);
      if (tag === "col" && isOn(hidden)) columns.push([Number(min) - 1, Number(max)]);
    });
    looks.set(name, {
      isPercent: (row, column) => shares.has(`${String(column + 1)} ${String(row + 1)}`),
      isHidden: (row, column) =>
        state !== "visible" ||
        rows.has(row) ||
        columns.some(([from, to]) => from <= column && column < to),
    });
  });
  return looks;
}
