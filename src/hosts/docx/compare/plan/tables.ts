import { pairUp, type Pairable, type Step } from "../../../../core/text/pair-up.ts";
import { groupBy } from "../../../../core/group-by.ts";
import { continues, startsMerge } from "../../../ooxml/cells.ts";
import {
  child,
  copyOf,
  element,
  elementsOf,
  replaceElements,
  withChildren,
  type XmlElement,
} from "../../../ooxml/xml.ts";
import { without } from "../../properties.ts";
import { gridKey } from "../read/canonical.ts";
import { textIn, type Cell, type Row, type Table, type Item } from "../read/items.ts";
import { shapeOf } from "../read/shape.ts";
import type { Scene, Writing } from "../scene.ts";
import { areLaidOutAlike, trackedLayout, withLayout } from "../write/layout.ts";

/** For each column of the earlier table that the later one keeps, its place there. */
type Columns = ReadonlyMap<number, number>;

function columnsOf(old: readonly Row[], fresh: readonly Row[]): Columns {
  const [was = [], now = []] = [old, fresh].map((rows) =>
    [
      ...groupBy(
        rows.flatMap(({ cells }) => cells),
        ({ column }) => column,
      ),
    ]
      .sort(([a], [b]) => a - b)
      // A word in each lets an empty column pair with a filled one.
      .map(([column, cells]) => ({ column, text: textIn(cells).trim() || "blank" })),
  );
  return new Map(
    pairUp(was, now).flatMap((step) =>
      step.old && step.fresh ? [[step.old.column, step.fresh.column]] : [],
    ),
  );
}

const isTwin = ({ text, isUnseen, cells }: Row, other: Row | undefined): boolean =>
  text === other?.text &&
  isUnseen === other.isUnseen &&
  cells.length === other.cells.length &&
  cells.every(({ column }, at) => column === other.cells[at]?.column);

function pairCells(old: readonly Cell[], fresh: readonly Cell[], columns: Columns): Step<Cell>[] {
  const isShifted =
    [...columns].some(([was, now]) => was !== now) && old.length === columns.size + 1;
  if (old.length === fresh.length && !isShifted)
    return old.flatMap((cell, at) => (fresh[at] ? { old: cell, fresh: fresh[at] } : []));
  const named = (cell: Cell, text: string): Pairable & { cell: Cell } => ({
    cell,
    text,
    kind: text,
  });
  return pairUp(
    old.map((cell) => named(cell, String(columns.get(cell.column) ?? "none"))),
    fresh.map((cell) => named(cell, String(cell.column))),
  ).map(
    (step) =>
      (step.old
        ? { old: step.old.cell, fresh: step.fresh?.cell }
        : { fresh: step.fresh.cell }) as Step<Cell>,
  );
}

/** Rows are told apart by the columns that both versions have. A hidden row is no version of one in view. */
function pairRows(old: readonly Row[], fresh: readonly Row[], columns: Columns): Step<Row>[] {
  const within =
    (kept: ReadonlySet<number>) =>
    (row: Row): Pairable & { row: Row } => {
      const cells = row.cells.filter(({ column }) => kept.has(column));
      return {
        row,
        text: textIn(cells, " | "),
        kind: String(row.isUnseen),
        style: String(cells.length),
      };
    };
  return pairUp(
    old.map(within(new Set(columns.keys()))),
    fresh.map(within(new Set(columns.values()))),
  )
    .map((step) => ({ old: step.old?.row, fresh: step.fresh?.row }) as Step<Row>)
    .filter((step) => step.old ?? !step.fresh.isUnseen);
}

/** `holder` with each old unit's element replaced, and each new one's put beside its neighbour. */
function spliced(
  holder: XmlElement,
  steps: readonly Step<Row | Cell>[],
  made: readonly XmlElement[],
): XmlElement {
  const replacements = new Map<XmlElement, XmlElement[]>();
  let latest: XmlElement[] = [];
  steps.forEach(({ old }, at) => {
    if (old && replacements.size > 0) latest = [];
    if (old) replacements.set(old.node, latest);
    latest.push(...made.slice(at, at + 1));
  });
  if (replacements.size === 0) return withChildren(holder, [...holder.children, ...latest]);
  for (const [old, nodes] of replacements)
    if (nodes.length === 1 && nodes[0] === old) replacements.delete(old);
    else
      replacements.set(
        old,
        nodes.map((node) => (node === old ? copyOf(node) : node)),
      );
  return replacements.size > 0 ? replaceElements(holder, replacements) : holder;
}

/** Word takes a column's width from its cells, and other programs from the grid, so the two change together. */
function isResized(old: Table, fresh: Table): boolean {
  const grid = ({ node }: Table): string =>
    elementsOf(child(node, "w:tblGrid"), "w:gridCol").map(shapeOf).join();
  const widths = ({ rows }: Table): string => {
    const all = rows.flatMap(({ cells }) =>
      cells.flatMap(({ node, column }) =>
        elementsOf(child(node, "w:tcPr"), "w:tcW").map((one) => String(column) + shapeOf(one)),
      ),
    );
    return [...new Set(all)].join();
  };
  return grid(old) !== grid(fresh) && (widths(fresh) === "" || widths(old) !== widths(fresh));
}

/** A cell may hold a table in its turn. */
type PlanCell = (
  cell: XmlElement,
  old: readonly Item[],
  fresh: readonly Item[],
  scene: Scene,
) => Writing<XmlElement>;

export function planTable(
  old: Table | undefined,
  fresh: Table | undefined,
  scene: Scene,
  planCell: PlanCell,
): Writing<XmlElement> {
  const [oldRows, freshRows] = [old?.rows ?? [], fresh?.rows ?? []];
  const isInStep =
    oldRows.length === freshRows.length && oldRows.every((row, at) => isTwin(row, freshRows[at]));
  const columns = isInStep ? new Map<number, number>() : columnsOf(oldRows, freshRows);
  const steps = isInStep ? pairUp(oldRows, freshRows) : pairRows(oldRows, freshRows, columns);
  let followsStart = false;
  const rows = steps.map((step) => {
    const write = planRow(step, columns, followsStart, scene, planCell);
    followsStart =
      !(step.old && step.fresh) &&
      (followsStart || (step.old ?? step.fresh).cells.some(({ node }) => startsMerge(node)));
    return write;
  });

  return () => {
    const table = spliced(
      old?.node ?? element("w:tbl"),
      steps,
      rows.map((write) => write()),
    );
    if (!fresh) return table;
    const grid = element(
      "w:tblGrid",
      {},
      elementsOf(child(fresh.node, "w:tblGrid"), "w:gridCol").map(scene.adopter.adopt),
    );
    if (!old)
      return withLayout(
        withLayout(table, grid),
        scene.adopter.adopt(child(fresh.node, "w:tblPr") ?? element("w:tblPr")),
      );
    // A change of the grid has no author of its own, and goes with a change of the table's properties.
    // Google Docs leaves one that goes with none, and so is nobody's.
    const oldGrid = without(
      child(old.node, "w:tblGrid") ?? element("w:tblGrid"),
      "w:tblGridChange",
    );
    const isRedrawn = gridKey(old.node) !== gridKey(fresh.node) || isResized(old, fresh);
    const restyled = trackedLayout("w:tblPr", table, fresh.node, scene, isRedrawn);
    if (restyled === table) return table;
    const isReshaped = elementsOf(oldGrid, "w:gridCol").length !== grid.children.length;
    // The cells of a column that comes or goes tell of it.
    if (
      !isReshaped ||
      !areLaidOutAlike(child(old.node, "w:tblPr"), child(fresh.node, "w:tblPr"), scene)
    )
      scene.tell("formatted", old.text, fresh.text);
    const record = element("w:tblGridChange", { "w:id": scene.signer.nextId() }, [oldGrid]);
    return isRedrawn
      ? withLayout(restyled, withChildren(grid, [...grid.children, record]))
      : restyled;
  };
}

function planRow(
  { old, fresh }: Step<Row>,
  columns: Columns,
  followsStart: boolean,
  scene: Scene,
  planCell: PlanCell,
): Writing<XmlElement> {
  const isKept = old !== undefined && fresh !== undefined;
  const inner: Scene = isKept ? scene : { ...scene, tell: () => undefined };
  const steps = pairCells(old?.cells ?? [], fresh?.cells ?? [], columns);
  const flows = steps.map((step) =>
    planCell(
      step.old?.node ?? element("w:tc"),
      step.old?.items ?? [],
      step.fresh?.items ?? [],
      inner,
    ),
  );

  return () => {
    let isRestyled = false;
    const restyled = (
      name: string,
      holder: XmlElement,
      model: XmlElement,
      isForced = false,
    ): XmlElement => {
      const made = trackedLayout(name, holder, model, scene, isForced);
      isRestyled ||= made !== holder;
      return made;
    };
    const cells = steps.flatMap((step, at) => {
      const cell = flows[at]?.() ?? [];
      if (Array.isArray(cell)) return [];
      // Said outright, a merge does not start anew when the row above it is resolved away.
      if (step.old && step.fresh)
        return restyled(
          "w:tcPr",
          cell,
          step.fresh.node,
          followsStart &&
            continues(step.fresh.node, "w:vMerge") &&
            continues(step.old.node, "w:vMerge"),
        );
      const own = step.fresh ? adopted(cell, step.fresh.node, "w:tcPr") : cell;
      return isKept ? marked(own, "w:tcPr", step.fresh ? "w:cellIns" : "w:cellDel") : own;
    });
    const row = spliced(old?.node ?? element("w:tr"), steps, cells);
    if (!fresh) {
      scene.tell("row-removed", old.text, "");
      return marked(row, "w:trPr", "w:del");
    }
    if (!old) {
      scene.tell("row-added", "", fresh.text);
      return marked(
        adopted(adopted(row, fresh.node, "w:trPr"), fresh.node, "w:tblPrEx"),
        "w:trPr",
        "w:ins",
      );
    }
    const made = restyled("w:tblPrEx", restyled("w:trPr", row, fresh.node), fresh.node);
    if (isRestyled as boolean) scene.tell("formatted", old.text, fresh.text);
    return made;
  };

  function adopted(holder: XmlElement, model: XmlElement, name: string): XmlElement {
    const properties = child(model, name);
    return properties ? withLayout(holder, scene.adopter.adopt(properties)) : holder;
  }

  function marked(holder: XmlElement, name: string, revision: string): XmlElement {
    const properties = elementsOf(child(holder, name));
    const at = properties.findIndex((one) => one.name.endsWith("Change"));
    return withLayout(
      holder,
      element(
        name,
        {},
        properties.toSpliced(at < 0 ? properties.length : at, 0, scene.signer.sign(revision)),
      ),
    );
  }
}
