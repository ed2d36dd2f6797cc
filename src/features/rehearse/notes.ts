/** What the lawyer has written of the other side, from a text file. Undefined unless it is UTF-8. */
export function readNotes(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder().decode(bytes);
  return /[\0\uFFFD]/.test(text) ? undefined : text.replace(/\r\n?/g, "\n").trim();
}
