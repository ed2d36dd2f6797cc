import { lazy, Suspense, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DeckView } from "../cards/deck-view.tsx";
import { useDeck } from "../cards/use-deck.ts";

const Affects = lazy(async () => ({ default: (await import("./affects.tsx")).Affects }));

export function SelectionResults({ name }: { readonly name: string }): ReactNode {
  const { t } = useTranslation();
  const deck = useDeck(name);
  return (
    <>
      <DeckView deck={deck} title={t("results.title")} />
      {deck.before && (
        <Suspense>
          <Affects name="edit.selection.affects" edited={deck} />
        </Suspense>
      )}
    </>
  );
}
