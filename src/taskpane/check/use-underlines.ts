import { useEffect } from "react";
import { blockIndex } from "../../core/document/snapshot.ts";
import { attempt } from "../shell/jobs.ts";
import { useCheck, useWorkspace } from "../shell/store.ts";

const NO_DOCUMENT = { blocks: [], warnings: [] };

/** Underlines the findings in the document, where the host can, for as long as they are listed. */
export function useUnderlines(dismissed: ReadonlySet<string>): void {
  const { underline } = useWorkspace();
  const { findings, fingerprints, snapshot } = useCheck();

  useEffect(() => {
    if (!underline) return;
    const underlines = findings
      .filter((_, index) => !dismissed.has(fingerprints[index] ?? ""))
      .flatMap(({ severity, evidence }) =>
        evidence
          .filter(({ source }) => !source)
          .map(({ block, start, quote }) => ({
            index: blockIndex(block),
            start,
            end: start + quote.length,
            severity,
          })),
      );
    attempt(underline(snapshot, underlines));
  }, [underline, findings, fingerprints, snapshot, dismissed]);

  useEffect(
    () => () => {
      if (underline) attempt(underline(NO_DOCUMENT, []));
    },
    [underline],
  );
}
