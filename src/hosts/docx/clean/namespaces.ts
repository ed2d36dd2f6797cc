import { element, type XmlElement } from "../../ooxml/xml.ts";
import { allElements } from "../all-elements.ts";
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

/**
 * A part with the usual prefix for each known namespace, all declared on the root. Nothing keeps its
 * source, so XML comments and processing instructions are gone.
 */
export function withUsualPrefixes(root: XmlElement): XmlElement {
  const declared = new Map<string, string>();
  const others = new Map<string, string>();
  const ignorable = new Set<string>();

  function renamed(node: XmlElement, outer: ReadonlyMap<string, string>): XmlElement {
    const entries = Object.entries(node.attributes);
    const own = entries.flatMap(([name, uri]): [string, string][] =>
      isDeclaration(name) ? [[name.slice("xmlns:".length), uri]] : [],
    );
    const scope = own.length > 0 ? new Map([...outer, ...own]) : outer;
    const usual = (prefix: string): string => {
      const uri = scope.get(prefix);
      if (!uri) return prefix;
      const chosen = others.get(uri) ?? prefixOf(uri) ?? `ns${String(others.size)}`;
      others.set(uri, chosen);
      declared.set(`xmlns:${chosen}`, uri);
      return chosen;
    };
    const qualified = (name: string): string => {
      const colon = name.indexOf(":");
      const prefix = usual(name.slice(0, Math.max(colon, 0)));
      return prefix === "" ? name : `${prefix}:${name.slice(colon + 1)}`;
    };

    const name = qualified(node.name);
    const attributes: Record<string, string> = {};
    for (const [key, value] of entries) {
      if (isDeclaration(key)) continue;
      const known = key.includes(":") ? qualified(key) : key;
      if (known === "mc:Ignorable") for (const one of wordsOf(value)) ignorable.add(usual(one));
      else attributes[known] = key === "Requires" ? wordsOf(value).map(usual).join(" ") : value;
    }
    const children = node.children.map((one) =>
      typeof one === "string" ? one : renamed(one, scope),
    );
    return element(name, attributes, children);
  }

  const { name, attributes, children } = renamed(root, USUAL_NAMESPACES);
  const rest = { ...attributes, "mc:Ignorable": [...ignorable].join(" ") };
  return element(name, { ...Object.fromEntries(declared), ...rest }, children);
}

/** Ends what `withUsualPrefixes` began: only the namespaces still in use stay declared. */
export function withNeededNamespaces(root: XmlElement): XmlElement {
  const { "mc:Ignorable": wasIgnorable, ...attributes }: Record<string, string> = root.attributes;
  const used = new Set<string>();
  for (const node of allElements(element(root.name, attributes, root.children))) {
    for (const name of [node.name, ...Object.keys(node.attributes)])
      used.add(name.slice(0, name.indexOf(":")));
    for (const prefix of wordsOf(node.attributes.Requires)) used.add(prefix);
  }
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
