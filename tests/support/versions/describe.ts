import { crc32 } from "node:zlib";
import type { Element } from "@xmldom/xmldom";
import { ancestor } from "../../word-host/dom.ts";
import { all, childrenOf, one, valueIn, type Package } from "./package.ts";

// A file with no revisions, written out a paragraph a line. Two that are described alike are equal.

const NO_INK =
  /^w:(\w+Pr|tblPrEx|tblGrid|\w+(Start|End)|proofErr|lastRenderedPageBreak|commentReference)$/;
const NOT_A_LOOK =
  /^w:(lang|noProof|cnfStyle|[rp]Style|rPr|sectPr|numPr|\w+erReference|suppressAutoHyphens|overflowPunct|autoSpaceD[EN]|adjustRightInd)$/;
const SWITCH =
  /^w:(b|i|bCs|iCs|caps|smallCaps|strike|vanish|rtl|keepNext|keepLines|pageBreakBefore|contextualSpacing|noWrap|hideMark|cantSplit|tblHeader|titlePg|bidi\w*)$/;
/** Values that do nothing. */
const PLAIN = /^(0?|Times New Roman|w:val,(auto|000000|none|nil|0)\(\)|\(\))$/;
const UNSET =
  /^w:(spacingw:line(=240|Rule=auto)|jc=w:val,left\(\)|shd=(w:color,auto,w:fill,auto,)?w:val,clear\(\)|color=w:themeColor,text1,w:val,000000\(\))$/;
const isOff = (value?: string | null) => /^(0|false|off)$/.test(value ?? "");

const attributesOf = (node: Element) =>
  Array.from(node.attributes)
    .filter(({ name }) => !/rsid|^xmlns|:hint$|^pt14:/.test(name))
    .map(({ name, value }) => [
      name,
      value
        .replace(/^(-?\d+)\.\d+$/, (n) => `${Math.round(+n)}`)
        .replace(/^[\da-f]{6}$/, (colour) => colour.toUpperCase()),
    ]);

/** A typeface that the theme names outranks the one beside it, and a hanging indent a first line's. */
function slotsIn(node: Element) {
  const ranked = attributesOf(node).sort(
    ([a], [b]) => +/theme|hang/i.test(a) - +/theme|hang/i.test(b),
  );
  return ranked.map(([key, value]) =>
    key === "w:hanging"
      ? ["w:indw:firstLine", `${-value}`]
      : [node.nodeName + key.replace(/theme$/i, ""), value],
  );
}

/** Only these are drawn otherwise in a run that is marked right-to-left. */
const FOLLOWS_RUN = /(?![\p{sc=Arabic}\p{sc=Hebrew}](?<=\p{L}))[^\p{M}\p{Cf}\s]/gu;
const RTL = /^w:rtl=on ?| w:rtl=on/;

const settings = new WeakMap<Element, string[][]>();

function settingsIn(layer: Element): string[][] {
  const own =
    settings.get(layer) ??
    childrenOf(layer).flatMap((node) => {
      const name = node.nodeName;
      if (NOT_A_LOOK.test(name)) return [];
      if (SWITCH.test(name)) return [[name, isOff(node.getAttribute("w:val")) ? "" : "on"]];
      if (/^w:(ind|spacing|rFonts)$/.test(name)) return slotsIn(node);
      return [[name, `${attributesOf(node).sort().join()}(${look(node)})`]];
    });
  settings.set(layer, own);
  return own;
}

/** Properties, each layer laid over the one before. */
function look(...layers: (Element | undefined)[]): string {
  const found = new Map<string, string>();
  for (const layer of layers)
    for (const [name, value] of layer ? settingsIn(layer) : []) found.set(name, value);
  for (const side of ["w:spacingw:before", "w:spacingw:after"])
    if (found.get(`${side}Autospacing`) === "1") found.delete(side);
  return [...found]
    .flatMap(([name, value]) => (PLAIN.test(value) ? [] : `${name}=${value}`))
    .filter((one) => !UNSET.test(one))
    .sort()
    .join(" ");
}

const definitions = new Map<number, Element | undefined>();

/** The four files of one judgement mostly have the same styles and lists, which are slow to parse. */
function definitionsIn(file: Package, kind: string) {
  const key = crc32(file.files[file.partsOf(kind)[0]] ?? "");
  if (definitions.size > 12) definitions.clear();
  if (!definitions.has(key)) definitions.set(key, file.rootOf(kind));
  return definitions.get(key);
}

export function describe(file: Package): string[] {
  const styles = childrenOf(definitionsIn(file, "styles"), "w:style");
  const byId = new Map(styles.map((style) => [style.getAttribute("w:styleId"), style]));
  const normal = styles.find(
    (style) => style.getAttribute("w:type") === "paragraph" && style.getAttribute("w:default"),
  );
  const chain = (style: Element | undefined): Element[] =>
    style ? [...chain(byId.get(valueIn(style, "w:basedOn") ?? "")), style] : [];
  const stylesOf = (paragraph: Element) =>
    chain(byId.get(valueIn(paragraph, "w:pPr", "w:pStyle") ?? "") ?? normal);
  const [numbering, allDefaults] = [
    definitionsIn(file, "numbering"),
    one(definitionsIn(file, "styles"), "w:docDefaults"),
  ];
  const defaults = (kind: string) => one(allDefaults, `${kind}Default`, kind);
  const fonts = one(definitionsIn(file, "theme"), "a:themeElements", "a:fontScheme");
  const themed = (text: string) =>
    text.replace(/=(major|minor)(HAnsi|Ascii)/g, (named, size: string) => {
      const face = one(fonts, `a:${size}Font`, "a:latin")?.getAttribute("typeface");
      return face ? `=${face}` : named;
    });
  const runLooks = new Map<string, string>();
  function runLook(format: Element | undefined, paragraph: Element) {
    const key = [
      valueIn(paragraph, "w:pPr", "w:pStyle"),
      valueIn(format, "w:rStyle"),
      format && settingsIn(format),
    ].join();
    if (!runLooks.has(key)) runLooks.set(key, themed(layeredLook(format, paragraph)));
    return runLooks.get(key)!;
  }
  const layeredLook = (format: Element | undefined, paragraph: Element) =>
    look(
      defaults("w:rPr"),
      ...[...stylesOf(paragraph), ...chain(byId.get(valueIn(format, "w:rStyle") ?? ""))].map(
        (style) => one(style, "w:rPr"),
      ),
      format,
    );

  const lists: Element[] = [];
  function paragraphLook(paragraph: Element) {
    const layers = [...stylesOf(paragraph), paragraph].map((holder) => one(holder, "w:pPr"));
    const [id, depth = "0"] = ["w:numId", "w:ilvl"].map((name) =>
      layers.map((layer) => valueIn(layer, "w:numPr", name)).findLast(Boolean),
    );
    const find = (parent: Element | undefined, name: string, key: string, value?: string) =>
      childrenOf(parent, name).find((node) => node.getAttribute(key) === value);
    const list = find(numbering, "w:num", "w:numId", id);
    const shared = valueIn(list, "w:abstractNumId");
    const definition = find(numbering, "w:abstractNum", "w:abstractNumId", shared);
    if (definition && !lists.includes(definition)) lists.push(definition);
    const level = find(definition, "w:lvl", "w:ilvl", depth);
    const restart = valueIn(find(list, "w:lvlOverride", "w:ilvl", depth), "w:startOverride");
    const number = definition && [lists.indexOf(definition), depth, restart, look(level)].join();
    return [
      valueIn(stylesOf(paragraph).at(-1), "w:name")?.toLowerCase(),
      number,
      look(defaults("w:pPr"), ...layers.slice(0, -1), one(level, "w:pPr"), layers.at(-1)),
      runLook(one(layers.at(-1), "w:rPr"), paragraph).replace(RTL, ""),
    ].join("|");
  }

  const places = new Map(
    all(file.body, "w:bookmarkStart").map((start) => {
      let place = ancestor(start, "w:p") ?? start;
      while (place.nodeName !== "w:p" && place.nextSibling) place = place.nextSibling as Element;
      const words = place.nodeName === "w:p" ? all(place, "w:t") : [];
      return [start.getAttribute("w:name")!, words.map((text) => text.textContent).join("")];
    }),
  );
  const meaning = (code: string) =>
    (code.match(/"[^"]*"|\S+/g) ?? [])
      .map((word) => word.replaceAll('"', ""))
      .map((word, at) => (at > 0 && places.has(word) ? `→${places.get(word)!}` : word))
      .join(" ");

  const margins = new Map<string, string>();
  function section(properties: Element) {
    for (const reference of childrenOf(properties).filter((node) => node.hasAttribute("r:id")))
      margins.set(
        `${reference.nodeName} ${reference.getAttribute("w:type")!}`,
        file.links().find(({ id }) => id === reference.getAttribute("r:id"))!.target,
      );
    const isOn = (switch_?: Element) => switch_ && !isOff(switch_.getAttribute("w:val"));
    const shown = [...margins].sort().flatMap(([slot, part]) => {
      if (slot.endsWith("first") && !isOn(one(properties, "w:titlePg"))) return [];
      if (slot.endsWith("even") && !isOn(one(file.rootOf("settings"), "w:evenAndOddHeaders")))
        return [];
      if (!/^w:(head|foot)er/.test(slot)) return [];
      const root = file.root(part);
      const isBlank = all(root, "w:r").every((run) =>
        childrenOf(run).every((node) => /^w:(rPr|t)$/.test(node.nodeName) && !node.textContent),
      );
      return isBlank ? [] : `${slot}: ${story(root, part)}`;
    });
    return `§ ${look(properties)}\n${shown.join("")}`;
  }

  function story(root: Element, part: string): string {
    const targetOf = (id: string | null) => {
      const target = file.links(part).find((link) => link.id === id)?.target ?? "";
      return target in file.files ? crc32(file.files[target]) : target;
    };
    const codes: { code: string; isDone: boolean }[] = [];
    let lastLook = "";
    const inside = (node: Element) => childrenOf(node).map(read).join("");
    const inked = (node: Element, text: string) => {
      if (text === "" || codes.some(({ code }) => /^\s*(NUM)?PAGE/.test(code))) return "";
      const run = ancestor(node, "w:r");
      const own = run ? runLook(one(run, "w:rPr"), ancestor(node, "w:p")!) : lastLook;
      const now = own.replace(RTL, "");
      const change = now === lastLook ? "" : `‹${now}›`;
      lastLook = now;
      return change + (own === now ? text : text.replace(FOLLOWS_RUN, "←$&"));
    };
    const field = (code: string, node: Element) => {
      codes.push({ code, isDone: true });
      const result = inside(node);
      codes.pop();
      return result
        ? `{${meaning(code)}|${result}}`
        : /PAGE/.test(code)
          ? `{${meaning(code)}|}`
          : "";
    };

    function read(node: Element): string {
      const name = node.nodeName;
      const get = (key: string) => node.getAttribute(key) ?? "";
      if (name === "w:sectPr") return section(node);
      if (NO_INK.test(name)) return "";
      if (name === "w:p") {
        const break_ = one(node, "w:pPr", "w:sectPr");
        const line = `${inside(node)} ¶ ${paragraphLook(node)}\n${break_ ? section(break_) : ""}`;
        lastLook = "";
        return line;
      }
      if (/^w:t(bl|r|c)$/.test(name)) {
        const own = look(one(node, "w:tblPrEx"), one(node, `${name}Pr`));
        const widths = childrenOf(one(node, "w:tblGrid")).map((column) => attributesOf(column));
        return `<${name} ${own} ${widths.join()}>\n${inside(node)}</>\n`;
      }
      if (name === "w:sdt") {
        const properties = one(node, "w:sdtPr");
        const ticked = one(properties, "w14:checkbox", "w14:checked")?.getAttribute("w14:val");
        return `[${[valueIn(properties, "w:tag"), valueIn(properties, "w:alias"), ticked].join()}: ${inside(node)}]`;
      }
      if (name === "w:hyperlink") {
        const [address, anchor] = [targetOf(get("r:id")), get("w:anchor")];
        return field(`HYPERLINK ${address && `"${address}"`} ${anchor && `\\l "${anchor}"`}`, node);
      }
      if (name === "w:fldSimple") return field(get("w:instr"), node);
      if (name === "w:instrText") {
        if (codes.length > 0) codes.at(-1)!.code += node.textContent!;
        return "";
      }
      if (name === "w:fldChar") {
        const type = get("w:fldCharType");
        if (type === "begin") {
          codes.push({ code: "", isDone: false });
          return `{${look(one(node, "w:ffData"))}`;
        }
        const open = type === "end" ? codes.pop() : codes.at(-1);
        const code = open?.isDone === false ? `${meaning(open.code)}|` : "";
        if (open) open.isDone = true;
        return code + (type === "end" ? "}" : "");
      }
      if (name === "w:t") {
        const text = node.textContent!;
        return inked(node, get("xml:space") ? text : text.replace(/^[ \n\t]+|[ \n\t]+$/g, ""));
      }
      if (/noteReference$/.test(name)) {
        const [notes] = file.partsOf(`${name.slice(2, -"Reference".length)}s`);
        const note = childrenOf(file.root(notes)).find(
          (n) => n.getAttribute("w:id") === get("w:id"),
        );
        return `†(${note ? story(note, notes) : "lost"})`;
      }
      if (name === "w:txbxContent") return `□(${story(node, part)})`;
      if (/^w:(r|sdtContent|smartTag|customXml)$/.test(name)) return inside(node);
      const own = attributesOf(node)
        .filter(
          ([key]) => !/(^|:)(id|anchorId|editId|spid|relativeHeight)$/.test(key) || key === "r:id",
        )
        .map(([key, value]) => (key.startsWith("r:") ? targetOf(value) : value));
      const text = childrenOf(node).length > 0 ? inside(node) : node.textContent!;
      return `<${name} ${own.sort().join()}>${text}`;
    }
    return inside(root);
  }

  return story(file.body, file.main).split("\n");
}
