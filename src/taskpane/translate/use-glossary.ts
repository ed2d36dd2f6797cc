import type { Glossary, LanguagePair, TranslationRequest } from "../../features/translate/index.ts";
import { runOnServer } from "../shell/backend.ts";
import { useSaved } from "../shell/saved-work.ts";

interface SavedGlossary {
  readonly entries: Glossary;
  /** True once it was drafted from all of the contract. Until then, the model may add to it. */
  readonly isWhole: boolean;
}

export interface GlossaryInUse {
  readonly entries: Glossary;
  readonly change: (entries: Glossary) => void;
  /** Takes what the model added. What the lawyer typed meanwhile stands. */
  readonly extend: (drafted: Glossary, isWhole: boolean) => void;
  readonly requestWith: (signal: AbortSignal) => TranslationRequest;
}

const EMPTY: SavedGlossary = { entries: [], isWhole: false };
const CALLS_AT_ONCE = 3;

/** The document's one glossary for these languages. */
export function useGlossary({ from, to }: LanguagePair): GlossaryInUse {
  const [{ entries, isWhole }, save] = useSaved(`edit.translate.glossary.${from}.${to}`, EMPTY);
  return {
    entries,
    change(changed) {
      save((last) => ({ ...last, entries: changed }));
    },
    extend(drafted, isOfWhole) {
      const sent = new Set(entries.map(({ original }) => original.trim()));
      save((last) => ({
        entries: [...last.entries, ...drafted.filter(({ original }) => !sent.has(original))],
        isWhole: last.isWhole || isOfWhole,
      }));
    },
    requestWith: (signal) => ({
      ...{ from, to, signal, run: runOnServer, concurrency: CALLS_AT_ONCE },
      glossary: entries,
      isPartial: !isWhole,
    }),
  };
}
