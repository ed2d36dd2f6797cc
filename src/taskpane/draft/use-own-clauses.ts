import type { KeptClause } from "../../features/draft/own/kept.ts";
import { saveOwn } from "../shell/storage.ts";
import { usePane } from "../shell/store.ts";
import { OWN_CLAUSE_VERSION, OwnClause } from "./own-clause.ts";

export interface OwnClauses {
  /** By heading. */
  readonly all: readonly OwnClause[];
  /** From the firm's folder, which the user cannot change. */
  readonly firms: readonly OwnClause[];

  readonly keep: (clause: KeptClause & { readonly isAiDrafted?: boolean }) => void;
  readonly remove: (id: string) => void;
}

export function useOwnClauses(): OwnClauses {
  const [stored, library] = [usePane(({ clauses }) => clauses), usePane((state) => state.library)];
  // A later release's clause is left as it is.
  const clauses = Object.values(stored).flatMap((one) => OwnClause.safeParse(one).data ?? []);
  return {
    all: clauses.toSorted((a, b) => a.heading.localeCompare(b.heading)),
    firms: (typeof library === "object" ? library.clauses : []).map(({ file, ...clause }) => ({
      ...clause,
      version: OWN_CLAUSE_VERSION,
      id: `firm/${file}`,
      isAiDrafted: false,
    })),

    keep({ heading, paragraphs, source, isAiDrafted = false }) {
      const clause = OwnClause.parse({
        version: OWN_CLAUSE_VERSION,
        id: crypto.randomUUID(),
        heading,
        paragraphs,
        isAiDrafted,
        source,
      });
      saveOwn("clauses", clause.id, clause);
    },
    remove(id) {
      saveOwn("clauses", id);
    },
  };
}
