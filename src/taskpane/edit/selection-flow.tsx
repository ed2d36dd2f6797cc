import { Tab, TabList } from "@fluentui/react-components";
import { lazy, Suspense, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { proposeEach } from "../../core/proposal/proposal.ts";
import { DeckView } from "../cards/deck-view.tsx";
import { useDeck } from "../cards/use-deck.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { useView } from "../shell/saved-work.ts";
import { useAi, usePane, useSelection, useWorkspace } from "../shell/store.ts";
import { Unreachable } from "../shell/unreachable.tsx";
import { AiOff } from "./ai-off.tsx";
import { AskForm } from "./ask-form.tsx";
import { SelectedText } from "./selected-text.tsx";
import { TypeForm } from "./type-form.tsx";

const Affects = lazy(async () => ({ default: (await import("./affects.tsx")).Affects }));

export function SelectionFlow(): ReactNode {
  const { t } = useTranslation();
  const [layout, { canWrite }, selection, ai] = [
    useLayout(),
    useWorkspace(),
    useSelection(),
    useAi(),
  ];
  const status = usePane(({ server }) => server);
  const [typing, setTyping] = useView("edit.selection.typing", false);
  const deck = useDeck("edit.selection.deck");

  return (
    <div className={layout.stack}>
      {!canWrite && <Notice intent="warning">{t("word.tooOld")}</Notice>}
      {typeof status === "object" && !ai && <AiOff />}
      {status === "unreachable" && <Unreachable>{t("ai.unreachable")}</Unreachable>}
      <SelectedText selection={selection} />
      {ai && (
        <>
          <TabList
            size="small"
            selectedValue={typing}
            onTabSelect={(_, { value }) => {
              setTyping(value === true);
            }}
          >
            <Tab value={false}>{t("edit.ask")}</Tab>
            <Tab value={true}>{t("edit.type")}</Tab>
          </TabList>
          <div hidden={typing}>
            <AskForm ai={ai} onProposed={deck.add} />
          </div>
        </>
      )}
      <div hidden={status === "asking" || (ai !== null && !typing)}>
        <TypeForm
          selection={selection}
          onPreview={(verdicts) => {
            deck.add(proposeEach(verdicts, "lawyer"));
          }}
        />
      </div>
      {deck.summary && <DeckView deck={deck} title={t("results.title")} />}
      {deck.before && (
        <Suspense>
          <Affects name="edit.selection.affects" edited={deck} />
        </Suspense>
      )}
    </div>
  );
}
