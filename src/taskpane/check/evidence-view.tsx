import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Evidence } from "../../core/checks/finding.ts";
import { blockIndex, type Snapshot } from "../../core/document/snapshot.ts";
import { useLayout } from "../layout.ts";
import type { Reveal } from "./reveal.ts";

const CONTEXT_LENGTH = 36;
const LONGEST_QUOTE = 200;

const useStyles = makeStyles({
  excerpt: { fontSize: "13px", textAlign: "start" },
  mark: {
    color: "inherit",
    backgroundColor: tokens.colorPaletteYellowBackground2,
    borderRadius: tokens.borderRadiusSmall,
  },
});

interface EvidenceViewProps {
  readonly evidence: Evidence;
  readonly snapshot: Snapshot;
  readonly reveal: Reveal;
}

export function EvidenceView({
  evidence: { block: id, quote, start, clause },
  snapshot,
  reveal,
}: EvidenceViewProps): ReactNode {
  const { t } = useTranslation();
  const [styles, layout] = [useStyles(), useLayout()];
  const block = snapshot.blocks[blockIndex(id)];
  if (!block) return null;
  const [lead, tail] = [block.text.slice(0, start), block.text.slice(start + quote.length)];
  const isCut = quote.length > LONGEST_QUOTE;
  return (
    <button
      className={mergeClasses(layout.tight, layout.place)}
      onClick={() => {
        reveal(id);
      }}
    >
      <bdi className={layout.address}>{clause || t(`part.${block.part}`)}</bdi>
      <span className={mergeClasses(layout.prose, styles.excerpt)} dir={block.direction}>
        {lead.length > CONTEXT_LENGTH ? lead.slice(-CONTEXT_LENGTH).replace(/^\S*/, "…") : lead}
        <mark className={styles.mark}>{quote.slice(0, LONGEST_QUOTE)}</mark>
        {isCut
          ? "…"
          : tail.length > CONTEXT_LENGTH
            ? tail.slice(0, CONTEXT_LENGTH).replace(/\S*$/, "…")
            : tail}
      </span>
    </button>
  );
}
