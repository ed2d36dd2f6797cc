import { makeStyles, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Evidence } from "../../core/contract/evidence.ts";
import { blockIndex, type Snapshot } from "../../core/document/snapshot.ts";
import { inert } from "../../locales/isolated.ts";
import { PassageButton } from "../controls/passage-button.tsx";
import { reveal } from "../shell/open-document.ts";
import { SourceQuote } from "../sources/source-quote.tsx";

const CONTEXT_LENGTH = 36;
const LONGEST_QUOTE = 200;

const useStyles = makeStyles({
  mark: {
    color: "inherit",
    backgroundColor: tokens.colorPaletteYellowBackground2,
    borderRadius: tokens.borderRadiusSmall,
  },
});

interface EvidenceViewProps {
  readonly evidence: Evidence;
  readonly snapshot: Snapshot;
}

export function EvidenceView({
  evidence: { block: id, quote, start, clause, source },
  snapshot,
}: EvidenceViewProps): ReactNode {
  const { t } = useTranslation();
  const styles = useStyles();
  if (source) return <SourceQuote taken={{ quote, clause, source }} />;
  const block = snapshot.blocks[blockIndex(id)];
  if (!block) return null;
  const text = inert(block.text);
  const [lead, tail] = [text.slice(0, start), text.slice(start + quote.length)];
  const isCut = quote.length > LONGEST_QUOTE;
  return (
    <PassageButton
      address={clause || t(`part.${block.part}`)}
      direction={block.direction}
      onReveal={() => {
        reveal(snapshot, blockIndex(id), { start, end: start + quote.length });
      }}
    >
      {lead.length > CONTEXT_LENGTH ? lead.slice(-CONTEXT_LENGTH).replace(/^\S*/, "…") : lead}
      <mark className={styles.mark}>{inert(quote.slice(0, LONGEST_QUOTE))}</mark>
      {isCut
        ? "…"
        : tail.length > CONTEXT_LENGTH
          ? tail.slice(0, CONTEXT_LENGTH).replace(/\S*$/, "…")
          : tail}
    </PassageButton>
  );
}
