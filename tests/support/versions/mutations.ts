import type { Element } from "@xmldom/xmldom";
import { ancestor } from "../../word-host/dom.ts";
import { control, field, level, p, r } from "../build.ts";
import {
  all,
  childrenOf,
  one,
  parentOf,
  RELATIONSHIPS,
  remove,
  replace,
  valueIn,
  type Package,
} from "./package.ts";

// What a person might do to a file in Word with tracking off.

export type Roll = (below: number) => number;
/** Thrown where the file has nothing to make the change to. */
export class NothingToChange extends Error {}

const WORDS = "the Supplier shall not pay 4,750 within thirty days of notice R&D 三十日".split(" ");
const ORDER: Record<string, string> = {
  "w:rPr":
    "rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss imprint noProof snapToGrid vanish webHidden color spacing w kern position sz szCs highlight u",
  "w:pPr":
    "pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr suppressLineNumbers pBdr shd tabs suppressAutoHyphens kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE autoSpaceDN bidi adjustRightInd snapToGrid spacing ind contextualSpacing mirrorIndents suppressOverlap jc textDirection textAlignment textboxTightWrap outlineLvl divId cnfStyle rPr sectPr",
  "w:tcPr": "cnfStyle tcW gridSpan hMerge vMerge tcBorders shd",
  "w:trPr": "trHeight",
  "w:sectPr": "headerReference footerReference footnotePr endnotePr type pgSz pgMar",
};
const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const DRAWING = "http://schemas.openxmlformats.org/drawingml/2006";

export function mutationsOf(file: Package, roll: Roll): Record<string, () => unknown> {
  const { body } = file;
  function pick<Item>(items: readonly Item[]) {
    if (items.length === 0) throw new NothingToChange();
    return items[roll(items.length)];
  }
  const words = (count = 1 + roll(3)) => Array.from({ length: count }, () => pick(WORDS)).join(" ");
  const sentence = () => `${words(6)} ${roll(9999)}.`;
  const before = (node: Element, xml: string) => {
    for (const made of file.make(node, xml)) parentOf(node).insertBefore(made, node);
  };
  const after = (node: Element, other: Element) =>
    parentOf(node).insertBefore(other, node.nextSibling);
  const copy = (node: Element) => node.cloneNode(true) as Element;

  /** Word keeps a text box twice, so one copy alone is never changed. */
  const within = (root: Element, name: string) =>
    all(root, name).filter((node) => !ancestor(node, "mc:AlternateContent"));
  const fieldDepth = (nodes: Element[]) =>
    nodes
      .flatMap((node) => all(node, "w:fldChar"))
      .reduce(
        (depth, node) => depth + ({ begin: 1, end: -1 }[node.getAttribute("w:fldCharType")!] ?? 0),
        0,
      );
  const isWhole = (node: Element) =>
    all(node, "w:p")
      .concat(node)
      .every((part) => fieldDepth([part]) === 0) &&
    ["w:sectPr", "w:commentReference", "w:commentRangeStart", "w:commentRangeEnd"].every(
      (name) => all(node, name).length === 0,
    );
  const paragraph = (root = body) => pick(within(root, "w:p"));
  /** One that can go, since another follows it. */
  const loose = (root = body) =>
    pick(
      within(root, "w:p").filter((node) => node.nextSibling?.nodeName === "w:p" && isWhole(node)),
    );
  const anyStory = () => (roll(5) ? body : file.root(pick(file.stories)));
  const isText = (run: Element) =>
    childrenOf(run, "w:t").length === 1 &&
    childrenOf(run).every(({ nodeName }) => /^w:(t|rPr)$/.test(nodeName)) &&
    run.textContent!.trim() !== "";
  const setText = (run: Element, text: string) => {
    one(run, "w:t")!.textContent = text;
    one(run, "w:t")!.setAttribute("xml:space", "preserve");
  };
  /** A few words, cut out as a run of their own. */
  function phrase(root = body) {
    const run = pick(within(root, "w:r").filter(isText));
    const parts = one(run, "w:t")!.textContent!.split(/(?<= )/);
    const from = roll(parts.length);
    const to = from + 1 + roll(4);
    const pieces = [parts.slice(0, from), parts.slice(from, to), parts.slice(to)].map((some) => {
      const piece = copy(run);
      setText(piece, some.join(""));
      return piece;
    });
    replace(run, pieces);
    return pieces[1];
  }
  /** One that stands in no link, control or field. */
  function barePhrase(root = body) {
    const run = phrase(root);
    const siblings = childrenOf(parentOf(run));
    if (parentOf(run).nodeName !== "w:p" || fieldDepth(siblings.slice(0, siblings.indexOf(run))))
      throw new NothingToChange();
    return run;
  }
  function set(holder: Element, kind: string, xml: string) {
    if (kind !== holder.nodeName && !one(holder, kind))
      holder.insertBefore(
        file.make(holder, `<${kind}/>`)[0],
        one(holder, "w:tblPrEx")?.nextSibling ?? holder.firstChild,
      );
    const properties = one(holder, kind) ?? holder;
    const [made] = file.make(holder, xml);
    if (!made.nodeName.endsWith("Reference")) remove(one(properties, made.nodeName));
    const order = ORDER[kind].split(" ");
    const earlier = order.slice(0, order.indexOf(made.localName!));
    properties.insertBefore(
      made,
      childrenOf(properties).find((node) => !earlier.includes(node.localName!)) ?? null,
    );
  }
  function wrap(node: Element, xml: string) {
    const [wrapper] = file.make(node, xml);
    replace(node, [wrapper]);
    (one(wrapper, "w:sdtContent") ?? wrapper).appendChild(node);
  }
  function partOf(kind: string) {
    if (!file.rootOf(kind)) file.addStory(kind, `w:${kind}`, "");
    return file.rootOf(kind)!;
  }
  const table = () => pick(within(body, "w:tbl"));
  const cell = (text = words()) => `<w:tc>${p(text)}</w:tc>`;
  /** One whose rows all have a cell for each column. */
  const regularTable = () =>
    pick(
      within(body, "w:tbl").filter((node) =>
        childrenOf(node, "w:tr").every(
          (row) => childrenOf(row, "w:tc").length === childrenOf(one(node, "w:tblGrid")).length,
        ),
      ),
    );
  const listItem = () => pick(within(body, "w:p").filter((node) => one(node, "w:pPr", "w:numPr")));
  const number = (depth: number, list: string) =>
    `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${list}"/></w:numPr>`;
  const section = () => pick(within(body, "w:sectPr"));
  const marginReference = (kind: string) =>
    `<w:${kind}Reference xmlns:r="${RELATIONSHIPS}" w:type="default" r:id="${file.addStory(kind, kind === "header" ? "w:hdr" : "w:ftr", p(sentence()))}"/>`;
  function bookmark() {
    const [run, id] = [barePhrase(), 50_000 + roll(1e6)];
    before(run, `<w:bookmarkStart w:id="${id}" w:name="_Ref${id}"/>`);
    after(run, file.make(run, `<w:bookmarkEnd w:id="${id}"/>`)[0]);
    return `_Ref${id}`;
  }

  return {
    "text: replace": () => setText(phrase(anyStory()), `${words()} `),
    "text: insert": () => before(phrase(anyStory()), r(`${words()} `)),
    "text: delete": () => remove(phrase(anyStory())),
    "text: add a paragraph": () => {
      const near = paragraph();
      after(near, file.make(near, p(sentence()))[0]);
    },
    "text: remove a paragraph": () => remove(loose()),
    "text: move a paragraph": () => {
      const [moved, place] = [loose(), paragraph()];
      if (moved !== place) parentOf(place).insertBefore(moved, place);
    },
    "text: split a paragraph": () => {
      const run = barePhrase();
      const [whole, head] = [parentOf(run), parentOf(run).cloneNode(false) as Element];
      for (const { name } of Array.from(head.attributes)) head.removeAttribute(name);
      for (const node of childrenOf(whole).slice(0, childrenOf(whole).indexOf(run)))
        head.appendChild(node.nodeName === "w:pPr" ? copy(node) : node);
      remove(one(head, "w:pPr", "w:sectPr"));
      parentOf(whole).insertBefore(head, whole);
    },
    "text: join paragraphs": () => {
      const first = loose();
      const next = first.nextSibling as Element;
      const start = childrenOf(next).find(({ nodeName }) => nodeName !== "w:pPr") ?? null;
      for (const node of childrenOf(first))
        if (node.nodeName !== "w:pPr") next.insertBefore(node, start);
      remove(first);
    },
    "text: add a footnote": () => {
      const [run, id] = [barePhrase(), 500 + roll(1e4)];
      if (ancestor(run, "w:txbxContent")) return;
      file.append(
        partOf("footnotes"),
        `<w:footnote w:id="${id}">${p("<w:r><w:footnoteRef/></w:r>", sentence())}</w:footnote>`,
      );
      before(run, `<w:r><w:footnoteReference w:id="${id}"/></w:r>`);
    },
    "text: add a picture": () => {
      const [run, id] = [barePhrase(), 1000 + roll(1e6)];
      const content = Buffer.concat([Buffer.from(PIXEL, "base64"), Buffer.from(`${id}`)]);
      const embed = file.relate("image", `media/made${id}.png`, { type: "image/png", content });
      before(
        run,
        `<w:r><w:drawing><wp:inline xmlns:wp="${DRAWING}/wordprocessingDrawing"><wp:extent cx="300000" cy="300000"/><wp:docPr id="${id}" name="Seal"/><a:graphic xmlns:a="${DRAWING}/main"><a:graphicData uri="${DRAWING}/picture"><pic:pic xmlns:pic="${DRAWING}/picture"><pic:nvPicPr><pic:cNvPr id="0" name="Seal"/><pic:cNvPicPr/></pic:nvPicPr><pic:blipFill><a:blip xmlns:r="${RELATIONSHIPS}" r:embed="${embed}"/></pic:blipFill><pic:spPr/></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`,
      );
    },
    "text: resize a picture": () =>
      pick(within(body, "wp:extent")).setAttribute("cx", `${400_000 + roll(9) * 100_000}`),

    "format: words": () =>
      set(
        phrase(anyStory()),
        "w:rPr",
        pick([
          "<w:b/>",
          "<w:i/>",
          "<w:strike/>",
          '<w:u w:val="double"/>',
          '<w:color w:val="C00000"/>',
          '<w:sz w:val="31"/>',
        ]),
      ),
    "format: clear words": () => remove(one(phrase(), "w:rPr")),
    "format: paragraph": () =>
      set(
        paragraph(),
        "w:pPr",
        pick([
          '<w:jc w:val="center"/>',
          '<w:ind w:left="1111"/>',
          '<w:spacing w:before="333"/>',
          "<w:keepNext/>",
        ]),
      ),
    "format: new style": () => {
      const id = `Made${roll(1e6)}`;
      file.append(
        partOf("styles"),
        `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${id}"/><w:rPr><w:i/></w:rPr></w:style>`,
      );
      set(paragraph(), "w:pPr", `<w:pStyle w:val="${id}"/>`);
    },
    "format: redefine a style": () => {
      const id = pick(within(body, "w:pStyle")).getAttribute("w:val");
      const style = pick(
        childrenOf(file.rootOf("styles"), "w:style").filter(
          (node) => node.getAttribute("w:styleId") === id && one(node, "w:rPr"),
        ),
      );
      set(style, "w:rPr", '<w:color w:val="1F3864"/>');
    },

    "list: change a level": () => {
      const item = listItem();
      set(item, "w:pPr", number(roll(2), valueIn(item, "w:pPr", "w:numPr", "w:numId") ?? "0"));
    },
    "list: leave": () => remove(one(listItem(), "w:pPr", "w:numPr")),
    "list: add an item": () => {
      const item = listItem();
      const [made] = file.make(item, p(sentence()));
      made.insertBefore(copy(one(item, "w:pPr")!), made.firstChild);
      remove(one(made, "w:pPr", "w:sectPr"));
      after(item, made);
    },
    "list: start": () => {
      const [numbering, id] = [partOf("numbering"), 9000 + roll(1e5)];
      const [definition, list] = file.make(
        numbering,
        `<w:abstractNum w:abstractNumId="${id}">${level(0, "upperRoman", "%1)")}${level(1, "lowerLetter", "%2)")}</w:abstractNum><w:num w:numId="${id}"><w:abstractNumId w:val="${id}"/></w:num>`,
      );
      numbering.insertBefore(definition, one(numbering, "w:num") ?? null);
      numbering.insertBefore(list, one(numbering, "w:numIdMacAtCleanup") ?? null);
      for (const item of [paragraph(), paragraph()]) set(item, "w:pPr", number(0, `${id}`));
    },

    "table: add": () => {
      const place = paragraph();
      const row = () => `<w:tr>${cell()}${cell()}${cell()}</w:tr>`;
      before(
        place,
        `${p(sentence())}<w:tbl><w:tblPr/><w:tblGrid>${'<w:gridCol w:w="2000"/>'.repeat(3)}</w:tblGrid>${row()}${row()}${row()}</w:tbl>`,
      );
    },
    "table: remove": () => remove(pick(within(body, "w:tbl").filter(isWhole))),
    "table: add a row": () => {
      const row = pick(childrenOf(table(), "w:tr"));
      const [made] = file.make(
        row,
        `<w:tr>${childrenOf(row, "w:tc")
          .map(() => cell())
          .join("")}</w:tr>`,
      );
      childrenOf(row, "w:tc").forEach((model, at) => {
        const [properties, own] = [one(model, "w:tcPr"), childrenOf(made)[at]];
        if (properties) own.insertBefore(copy(properties), own.firstChild);
      });
      after(row, made);
    },
    "table: remove a row": () => remove(pick(childrenOf(table(), "w:tr").slice(1).filter(isWhole))),
    "table: add a column": () => {
      const grid = regularTable();
      const at = roll(childrenOf(one(grid, "w:tblGrid")).length);
      for (const row of childrenOf(grid, "w:tr")) before(childrenOf(row, "w:tc")[at], cell());
      before(childrenOf(one(grid, "w:tblGrid"))[at], '<w:gridCol w:w="900"/>');
    },
    "table: remove a column": () => {
      const grid = regularTable();
      const columns = childrenOf(one(grid, "w:tblGrid"));
      const at = roll(columns.length);
      if (columns.length < 2 || !isWhole(grid)) throw new NothingToChange();
      for (const row of childrenOf(grid, "w:tr")) remove(childrenOf(row, "w:tc")[at]);
      remove(columns[at]);
    },
    "table: merge down": () => {
      const rows = childrenOf(regularTable(), "w:tr");
      const lower = pick(rows.slice(1).filter(isWhole));
      const at = roll(childrenOf(lower, "w:tc").length);
      const [top, covered] = [rows[rows.indexOf(lower) - 1], lower].map(
        (row) => childrenOf(row, "w:tc")[at],
      );
      set(top, "w:tcPr", '<w:vMerge w:val="restart"/>');
      for (const node of childrenOf(covered)) if (node.nodeName !== "w:tcPr") remove(node);
      file.append(covered, "<w:p/>");
      set(covered, "w:tcPr", "<w:vMerge/>");
    },
    "table: merge across": () => {
      const cells = childrenOf(pick(childrenOf(regularTable(), "w:tr").filter(isWhole)), "w:tc");
      const second = pick(cells.slice(1));
      set(cells[cells.indexOf(second) - 1], "w:tcPr", '<w:gridSpan w:val="2"/>');
      remove(second);
    },
    "table: format": () =>
      roll(2)
        ? set(
            pick(within(body, "w:tc")),
            "w:tcPr",
            '<w:shd w:val="clear" w:color="auto" w:fill="BFBFBF"/>',
          )
        : set(pick(within(body, "w:tr")), "w:trPr", '<w:trHeight w:val="777"/>'),

    "field: add a cross-reference": () => {
      const code = `REF ${bookmark()} \\r \\h`;
      before(barePhrase(), field(code, `${roll(20)}`));
    },
    "field: add a simple one": () =>
      before(barePhrase(), `<w:fldSimple w:instr="DOCPROPERTY Client">${r(words())}</w:fldSimple>`),
    "field: point elsewhere": () => {
      const code = pick(
        within(body, "w:instrText").filter((node) => /REF \S+/.test(node.textContent!)),
      );
      code.textContent = code.textContent!.replace(/REF \S+/, `REF ${bookmark()}`);
    },
    "field: add a link": () =>
      wrap(
        barePhrase(),
        `<w:hyperlink xmlns:r="${RELATIONSHIPS}" r:id="${file.relate("hyperlink", `https://example.com/${roll(99)}`)}"/>`,
      ),
    "field: change a link": () =>
      pick(within(body, "w:hyperlink").filter((node) => node.hasAttribute("r:id"))).setAttribute(
        "r:id",
        file.relate("hyperlink", `https://example.org/${roll(99)}`),
      ),
    "field: add a box": () =>
      before(
        barePhrase(),
        `<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:name w:val="Box"/><w:checkBox><w:sizeAuto/><w:default w:val="0"/></w:checkBox></w:ffData></w:fldChar></w:r><w:r><w:instrText>FORMCHECKBOX</w:instrText></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>`,
      ),
    "field: tick a box": () =>
      one(pick(within(body, "w:checkBox")), "w:default")?.setAttribute("w:val", "1"),

    "control: around words": () => wrap(barePhrase(), control(`<w:tag w:val="Tag${roll(99)}"/>`)),
    "control: around a paragraph": () =>
      wrap(loose(), control(`<w:tag w:val="Block${roll(99)}"/>`)),
    "control: add": () => before(barePhrase(), control(`<w:tag w:val="New${roll(99)}"/>`, words())),
    "control: fill": () => setText(phrase(pick(within(body, "w:sdtContent"))), words()),
    "control: add a paragraph": () => {
      const inner = pick(
        within(body, "w:sdtContent").flatMap((content) => childrenOf(content, "w:p")),
      );
      after(inner, file.make(inner, p(sentence()))[0]);
    },
    "control: unwrap": () => {
      const wrapper = pick(
        within(body, "w:sdt").filter((node) => !/^w:t(r|bl)$/.test(parentOf(node).nodeName)),
      );
      replace(wrapper, childrenOf(one(wrapper, "w:sdtContent")));
    },

    "section: add": () => {
      const last = pick(
        childrenOf(body, "w:p")
          .filter((node) => !one(node, "w:pPr", "w:sectPr"))
          .slice(0, -1),
      );
      set(
        last,
        "w:pPr",
        `<w:sectPr>${roll(2) ? marginReference("header") : ""}<w:pgSz w:w="16838" w:h="11906"/></w:sectPr>`,
      );
    },
    "section: remove": () =>
      remove(pick(within(body, "w:sectPr").filter((node) => parentOf(node) !== body))),
    "section: margins": () =>
      pick(childrenOf(section(), "w:pgMar")).setAttribute("w:left", `${2000 + roll(500)}`),
    "section: new header or footer": () => {
      const [properties, kind] = [section(), pick(["header", "footer"])];
      for (const old of childrenOf(properties, `w:${kind}Reference`))
        if (old.getAttribute("w:type") === "default") remove(old);
      set(properties, "w:sectPr", marginReference(kind));
    },
  };
}
