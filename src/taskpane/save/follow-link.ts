import type { MadeFile } from "./seal.ts";

/** WebKit reads the file after the click has returned. */
const KEEP_MS = 60_000;

/** A browser's download. Nothing says whether it worked. */
export function followLink({ name, content }: MadeFile): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, KEEP_MS);
}
