import { isPacked, unpack, type PackedRuns } from "../../ooxml/packed-runs.ts";
import { remember } from "../../ooxml/remember.ts";
import { element, textOf, type XmlElement, type XmlNode } from "../../ooxml/xml.ts";
import { distinctElements } from "./inventory.ts";
import { sharedFormat } from "./plain.ts";
import vocabulary from "./vocabulary.json";

const PREFIXES = new Map(Object.entries(vocabulary.prefixes));
const USUAL_NAMESPACES = new Map([...PREFIXES].map(([uri, prefix]) => [prefix, uri]));

/** Strict and Transitional files spell the same namespace differently. */
export const prefixOf = (uri: string): string | undefined =>
  PREFIXES.get(
    uri.replace(
      /^http:\/\/purl\.oclc\.org\/ooxml\/(\w+)/,
      "http://schemas.openxmlformats.org/$1/2006",
    ),
  );

export const isKnownPrefix = (prefix: string): boolean => USUAL_NAMESPACES.has(prefix);

const isDeclaration = (name: string): boolean => /^xmlns(:|$)/.test(name);
const wordsOf = (list: string | undefined): string[] => list?.match(/\S+/g) ?? [];

/** Runs stay packed in a paragraph, and in these within one. In a phonetic guide, say, each is looked at. */
const WRAPPERS = new Set(["w:hyperlink", "w:ins"]);
const FORMATS = new Set(["w:rPr", "w:pPr", "w:tcPr", "w:trPr"]);

/** The namespaces in force, and what has been worked out under them. */
interface Scope {
  readonly uris: ReadonlyMap<string, string>;
  readonly names: Map<string, string>;
  /** By their source. */
  readonly formats: Map<string, XmlElement | false>;
}

const scopeOf = (uris: Scope["uris"]): Scope => ({ uris, names: new Map(), formats: new Map() });

/**
 * A part with the usual prefix for each known namespace, all declared on the root. Only plain runs keep
 * their source, so XML comments and processing instructions are gone.
 */
export function withUsualPrefixes(root: XmlElement): XmlElement {
  const declared = new Map<string, string>();
  const others = new Map<string, string>();
  const ignorable = new Set<string>();

  function usual(prefix: string, { uris }: Scope): string {
    const uri = uris.get(prefix);
    // XML's own namespace may be declared, but can have no other prefix.
    if (!uri || prefix === "xml") return prefix;
    const chosen = others.get(uri) ?? prefixOf(uri) ?? `ns${String(others.size)}`;
    others.set(uri, chosen);
    declared.set(`xmlns:${chosen}`, uri);
    return chosen;
  }

  const qualified = (name: string, scope: Scope): string =>
    remember(scope.names, name, () => {
      const colon = name.indexOf(":");
      const prefix = usual(name.slice(0, Math.max(colon, 0)), scope);
      return prefix === "" ? name : `${prefix}:${name.slice(colon + 1)}`;
    });

  const shared = (format: XmlElement, scope: Scope): XmlElement | false =>
    format.source !== undefined &&
    remember(scope.formats, format.source, () => sharedFormat(renamed(format, scope)) ?? false);

  /** Unless they would be written in any other way than they were read. */
  function stillPacked(runs: PackedRuns, scope: Scope): PackedRuns | undefined {
    if (qualified("w:r", scope) !== "w:r" || runs.lengths.includes(0)) return undefined;
    const formats: (XmlElement | undefined)[] = [];
    for (const format of runs.formats) {
      const own = format && shared(format, scope);
      if (own === false || (own && own.source !== format.source)) return undefined;
      formats.push(own);
    }
    return { ...runs, formats };
  }

  function renamed(node: XmlElement, outer: Scope, isInParagraph = false): XmlElement {
    let uris: Map<string, string> | undefined;
    for (const key in node.attributes)
      if (isDeclaration(key))
        (uris ??= new Map(outer.uris)).set(key.slice("xmlns:".length), node.attributes[key] ?? "");
    const scope = uris ? scopeOf(uris) : outer;

    const name = qualified(node.name, scope);
    const attributes: Record<string, string> = {};
    for (const key in node.attributes) {
      if (uris && isDeclaration(key)) continue;
      const value = node.attributes[key] ?? "";
      const known = key.includes(":") ? qualified(key, scope) : key;
      if (known === "mc:Ignorable") for (const one of prefixesIn(value, scope)) ignorable.add(one);
      else attributes[known] = key === "Requires" ? prefixesIn(value, scope).join(" ") : value;
    }
    const holdsText =
      name === "w:p" || (isInParagraph && WRAPPERS.has(name) && textOf(node) === "");
    const children: XmlNode[] = [];
    for (const one of node.children) {
      if (typeof one === "string") children.push(one);
      else if (isPacked(one)) {
        const runs = holdsText && stillPacked(one, scope);
        if (runs) children.push(runs);
        else for (const run of unpack(one)) children.push(renamed(run, scope));
      } else
        children.push(
          (FORMATS.has(one.name) && shared(one, scope)) || renamed(one, scope, holdsText),
        );
    }
    return element(name, attributes, children);
  }

  const prefixesIn = (list: string, scope: Scope): string[] =>
    wordsOf(list).map((prefix) => usual(prefix, scope));

  const { name, attributes, children } = renamed(root, scopeOf(USUAL_NAMESPACES));
  const rest = { ...attributes, "mc:Ignorable": [...ignorable].join(" ") };
  return element(name, { ...Object.fromEntries(declared), ...rest }, children);
}

/** Ends what `withUsualPrefixes` began: only the namespaces still in use stay declared. */
export function withNeededNamespaces(root: XmlElement): XmlElement {
  const { "mc:Ignorable": wasIgnorable, ...attributes }: Record<string, string> = root.attributes;
  const used = new Set<string>();
  const names = new Set<string>();
  for (const node of distinctElements(root)) {
    names.add(node.name);
    for (const name in node === root ? attributes : node.attributes) names.add(name);
    if (node.attributes.Requires)
      for (const prefix of wordsOf(node.attributes.Requires)) used.add(prefix);
  }
  for (const name of names) used.add(name.slice(0, name.indexOf(":")));
  const ignorable = wordsOf(wasIgnorable).filter((prefix) => used.has(prefix));
  if (ignorable.length > 0) {
    used.add("mc");
    attributes["mc:Ignorable"] = ignorable.join(" ");
  }
  const needed = Object.entries(attributes).filter(
    ([name]) => !isDeclaration(name) || used.has(name.slice("xmlns:".length)),
  );
  return element(root.name, Object.fromEntries(needed), root.children);
}
