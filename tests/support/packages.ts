import { crc32 } from "node:zlib";
import { unzipSync } from "fflate";

// Whole packages: adding parts to one, and searching every byte of it.

/** Ties a new part, or an outside address, to `from`. */
export function relate(
  files: Record<string, string>,
  {
    id,
    kind,
    target,
    content,
    from = "document.xml",
  }: { id: string; kind: string; target: string; content?: string; from?: string },
) {
  const list = `word/${from.replace(/[^/]+$/, "_rels/$&.rels")}`;
  const mode = content === undefined ? ' TargetMode="External"' : "";
  const path = content === undefined ? target : `/word/${target}`;
  const entry = `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${kind}" Target="${path}"${mode}/>`;
  return {
    ...files,
    [list]: (files[list] ?? "<Relationships></Relationships>").replace("</Rel", `${entry}</Rel`),
    ...(content !== undefined && { [`word/${target}`]: content }),
  };
}

export const latin1 = (bytes: Uint8Array) => Buffer.from(bytes).toString("latin1");

/** The zip's own records, and every part unpacked. */
export const everythingIn = (bytes: Uint8Array) =>
  [bytes, ...Object.values(unzipSync(bytes))].map(latin1).join("\n");

/** A picture with `text` in a comment, where its format has one, and after its end. */
export function withMetadata(picture: Uint8Array, text: string) {
  const words = Buffer.from(text);
  const chunk = Buffer.from(`tEXtComment\0${text}`);
  const word = (value: number) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const [at, comment] = latin1(picture.subarray(0, 4)).endsWith("PNG")
    ? [33, Buffer.concat([word(chunk.length - 4), chunk, word(crc32(chunk))])]
    : picture[0] === 0xff
      ? [2, Buffer.of(0xff, 0xfe, 0, words.length + 2, ...words)]
      : [-1, Buffer.of(0x21, 0xfe, words.length, ...words, 0)];
  return Buffer.concat([picture.subarray(0, at), comment, picture.subarray(at), words]);
}
