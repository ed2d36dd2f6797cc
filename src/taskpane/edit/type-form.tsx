import { Button } from "@fluentui/react-components";
import { useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Selection } from "../../core/document/host.ts";
import type { Block } from "../../core/document/snapshot.ts";
import { verify, type Verdict } from "../../core/edit/verify.ts";
import { WordingField } from "../cards/wording-field.tsx";
import { useLayout } from "../controls/layout.ts";
import { useSaved } from "../shell/saved-work.ts";

interface Passage {
  readonly first: Block;
  readonly quote: string;
}

/** The selection, cut wherever one edit could not run on: at each cell, table and section. */
function passagesOf({ snapshot, blocks }: Selection): Passage[] {
  const selected = new Set(blocks);
  const passages: { first: Block; quote: string }[] = [];
  let runsOn = false;
  for (const block of snapshot.blocks) {
    const last = passages.at(-1);
    if (selected.has(block)) {
      if (runsOn && last) last.quote += `\n${block.text}`;
      else passages.push({ first: block, quote: block.text });
    }
    runsOn = block.joinsNext && (selected.has(block) || (runsOn && block.text.trim() === ""));
  }
  return passages;
}

interface TypeFormProps {
  readonly selection: Selection;
  readonly onPreview: (verdicts: readonly Verdict[]) => void;
}

export function TypeForm({ selection, onPreview }: TypeFormProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  // Kept by passage, so that a look elsewhere in the document loses nothing typed.
  const [drafts, setDrafts] = useSaved<Record<string, string>>("edit.selection.typed", {});
  const keyed = useMemo(
    () =>
      passagesOf(selection).map((passage) => {
        // Ids shift as paragraphs come and go, so only twins are told apart by their order.
        const twins = selection.snapshot.blocks.filter(({ text }) => text === passage.first.text);
        return { ...passage, key: `${String(twins.indexOf(passage.first))} ${passage.quote}` };
      }),
    [selection],
  );
  const passages = keyed.map((one) => ({ ...one, replacement: drafts[one.key] ?? one.quote }));
  const changed = passages.filter(({ quote, replacement }) => replacement !== quote);
  if (passages.length === 0) return null;

  return (
    <div className={layout.stack}>
      {passages.map(({ first, key, replacement }, index) => (
        <WordingField
          key={first.id}
          hint={index === passages.length - 1 ? t("edit.wordingHint") : undefined}
          dir={first.direction}
          maxLength={undefined}
          rows={Math.min(Math.ceil(replacement.length / 34) + 1, 10)}
          value={replacement}
          onChange={(value) => {
            setDrafts({ ...drafts, [key]: value });
          }}
        />
      ))}
      <div className={layout.row}>
        <Button
          appearance="primary"
          disabledFocusable={changed.length === 0}
          onClick={() => {
            onPreview(
              changed.map(({ first, quote, replacement }) =>
                verify(selection.snapshot, { block: first.id, quote, replacement }),
              ),
            );
          }}
        >
          {t("edit.preview")}
        </Button>
      </div>
    </div>
  );
}
