import { isMap, isNode, isScalar, LineCounter, parseDocument, visit, type Document } from "yaml";

export type Path = readonly PropertyKey[];

export interface YamlProblem {
  readonly line: number;
  readonly code: "not-utf8" | "syntax" | "tab" | "repeated-field" | "hash" | "not-a-map";
}

export type YamlReading =
  | { readonly data: unknown; readonly lineAt: (path: Path) => number }
  | { readonly problems: readonly YamlProblem[] };

export function readYamlFile(bytes: Uint8Array): YamlReading {
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return { problems: [{ line: 1, code: "not-utf8" }] };
  }
  return readYaml(text);
}

/** A map of fields, as a person types one. */
export function readYaml(text: string): YamlReading {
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

  const problems: YamlProblem[] = [];
  visit(document, {
    // A field left empty is one left out.
    Pair: (_, { value }) =>
      value === null || (isScalar(value) && value.value === "") ? visit.REMOVE : undefined,
    Scalar(_, { comment, range, type }) {
      // YAML would silently drop the rest of "Invoice #2 is due".
      if (type === "PLAIN" && /^\S/.test(comment ?? ""))
        problems.push({ line: lineOf(range?.[1]), code: "hash" });
    },
  });
  if (problems.length > 0) return { problems };

  try {
    return { data: document.toJS(), lineAt: (path) => lineOf(offsetOf(document, path)) };
  } catch {
    // An alias that has no anchor, or too many of them.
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
