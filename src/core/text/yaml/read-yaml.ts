import { isMap, isNode, isScalar, LineCounter, parseDocument, visit, type Document } from "yaml";
import { cutsIn, type Cut, type TextKindOf } from "./cuts.ts";

export type Path = readonly PropertyKey[];

export interface YamlProblem {
  readonly line: number;
  readonly code: "not-utf8" | "syntax" | "tab" | "repeated-field" | "not-a-map" | Cut["code"];
}

export type YamlReading =
  | { readonly data: unknown; readonly lineAt: (path: Path) => number }
  | { readonly problems: readonly YamlProblem[] };

export function readYamlFile(bytes: Uint8Array, kindOf: TextKindOf): YamlReading {
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return { problems: [{ line: 1, code: "not-utf8" }] };
  }
  return readYaml(text, kindOf);
}

/** A map of fields, as a person types one. Each text arrives whole, or the file is refused. */
export function readYaml(text: string, kindOf: TextKindOf): YamlReading {
  const lineCounter = new LineCounter();
  // As it comes when pasted from a web page or a chat.
  const source = text
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00A0", " ")
    .replace(/^```\w*$/gm, "");
  // Every value is text, so that "no" and "1.10" stay as they were typed.
  const document = parseDocument(source, { schema: "failsafe", lineCounter, merge: true });
  const lineOf = (offset = 0): number => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (error) {
    const codes = { TAB_AS_INDENT: "tab", DUPLICATE_KEY: "repeated-field" } as const;
    const code =
      error.code === "TAB_AS_INDENT" || error.code === "DUPLICATE_KEY"
        ? codes[error.code]
        : "syntax";
    return { problems: [{ line: lineOf(error.pos[0]), code }] };
  }
  if (!isMap(document.contents)) return { problems: [{ line: 1, code: "not-a-map" }] };

  const problems = cutsIn(document, source, kindOf)
    .map(({ offset, code }) => ({ line: lineOf(offset), code }))
    .filter(({ line }, index, all) => line !== all[index - 1]?.line);
  if (problems.length > 0) return { problems };

  // A field left empty is one left out.
  visit(document, {
    Pair: (_, { value }) =>
      value === null || (isScalar(value) && value.value === "") ? visit.REMOVE : undefined,
  });
  try {
    return { data: document.toJS(), lineAt: (path) => lineOf(offsetOf(document, path)) };
  } catch {
    // Too many aliases, or one to a field that was left empty.
    return { problems: [{ line: 1, code: "syntax" }] };
  }
}

/** Where the field is, or else the nearest thing that holds it. */
function offsetOf(document: Document, path: Path): number | undefined {
  const [parent, node] = [document.getIn(path.slice(0, -1), true), document.getIn(path, true)];
  const key = isMap(parent)
    ? parent.items.find((pair) => String(pair.key) === path.at(-1))?.key
    : node;
  if (isNode(key)) return key.range?.[0];
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : undefined;
}
