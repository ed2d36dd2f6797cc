import { UnreadableDocument } from "./unreadable.ts";
import { child, descendants, elementsOf, textOf, type XmlElement } from "./xml.ts";

export interface Relationship {
  readonly id: string;
  /** The last segment of the type's URI, which Strict and Transitional files share. */
  readonly kind: string;
  /** A part name, with no leading slash. */
  readonly target: string;
}

/** The XML of a document, wherever it came from. */
export interface Parts {
  readonly mainName: string;
  readonly main: XmlElement;
  /** The main part's relationships. */
  readonly relationships: readonly Relationship[];
  readonly related: ReadonlyMap<string, XmlElement>;
  readonly theme?: XmlElement;
  /** By part and then by relationship id: an outside address, or what stands for the content of a part. */
  readonly targets?: ReadonlyMap<string, ReadonlyMap<string, () => string>>;
}

export type LoadPart = (name: string) => Promise<XmlElement | undefined>;

const KINDS_READ = [
  "styles",
  "numbering",
  "settings",
  "footnotes",
  "endnotes",
  "header",
  "footer",
  "comments",
  "commentsExtended",
];

export async function loadParts(
  load: LoadPart,
  /** Without it, pictures cannot be told apart. */
  checksumOf?: (name: string) => number | undefined,
): Promise<Parts> {
  const roots = relationshipsOf("", await load(relationshipsName("")));
  const mainName = roots.find(({ kind }) => kind === "officeDocument")?.target;
  if (mainName === undefined) throw new UnreadableDocument("not-word");
  const main = await load(mainName);
  if (!main) throw new UnreadableDocument("damaged");
  if (!child(main, "w:body")) throw new UnreadableDocument("not-word");

  const listed = await load(relationshipsName(mainName));
  const relationships = relationshipsOf(mainName, listed);
  const related = new Map<string, XmlElement>();
  for (const { kind, target } of relationships) {
    const root = KINDS_READ.includes(kind) && !related.has(target) ? await load(target) : undefined;
    if (root) related.set(target, root);
  }
  const themeName = relationships.find(({ kind }) => kind === "theme")?.target;
  const theme = themeName === undefined ? undefined : await load(themeName);
  const targets = new Map<string, Map<string, () => string>>();
  for (const name of [mainName, ...related.keys()]) {
    const root = name === mainName ? listed : await load(relationshipsName(name));
    const own = new Map<string, () => string>();
    for (const { attributes } of elementsOf(root)) {
      const { Id = "", Type = "", Target = "", TargetMode } = attributes;
      const part = resolve(name, Target);
      if (TargetMode === "External") own.set(Id, () => Target);
      else if (/\/(chart|diagramData)$/.test(Type)) {
        // Each save writes these anew, so only their figures and words can be compared.
        const drawn = await load(part);
        const texts = (kind: string): string[] =>
          (drawn ? descendants(drawn, kind) : []).map(textOf);
        own.set(Id, () => [...texts("c:v"), ...texts("a:t")].join());
      } else own.set(Id, () => String(checksumOf?.(part) ?? ""));
    }
    targets.set(name, own);
  }
  return { mainName, main, relationships, related, theme, targets };
}

export function partOfKind(parts: Parts, kind: string): XmlElement | undefined {
  const relationship = parts.relationships.find((candidate) => candidate.kind === kind);
  return relationship && parts.related.get(relationship.target);
}

export const rootsOf = ({ main, related }: Parts): XmlElement[] => [main, ...related.values()];

export const rootsByName = ({ mainName, main, related }: Parts): Map<string, XmlElement> =>
  new Map([[mainName, main], ...related]);

/** The parts of these kinds, in the order of their relationships. */
export const partsOfKinds = (parts: Parts, ...kinds: string[]): XmlElement[] =>
  parts.relationships.flatMap(
    ({ kind, target }) => (kinds.includes(kind) && parts.related.get(target)) || [],
  );

export function folderOf(partName: string): string {
  return partName.slice(0, partName.lastIndexOf("/") + 1);
}

export function relationshipsName(partName: string): string {
  const folder = folderOf(partName);
  return `${folder}_rels/${partName.slice(folder.length)}.rels`;
}

export function relationshipsOf(partName: string, root: XmlElement | undefined): Relationship[] {
  return elementsOf(root)
    .filter(({ attributes }) => attributes.TargetMode !== "External")
    .map(({ attributes: { Id = "", Type = "", Target = "" } }) => ({
      id: Id,
      kind: Type.slice(Type.lastIndexOf("/") + 1),
      target: resolve(partName, Target),
    }));
}

function resolve(partName: string, target: string): string {
  const path = target.startsWith("/") ? target : folderOf(partName) + target;
  const segments: string[] = [];
  for (const segment of path.split("/")) {
    if (segment === "..") segments.pop();
    else if (segment !== "." && segment !== "") segments.push(segment);
  }
  return segments.join("/");
}
