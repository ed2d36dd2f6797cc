import { Tab, TabList } from "@fluentui/react-components";
import { Suspense, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { proposeEach, type Proposed } from "../../core/proposal/proposal.ts";
import type { SavedDeck } from "../cards/deal.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { lazyFlow } from "../shell/i18n.ts";
import { attempt } from "../shell/jobs.ts";
import { useSaved, useView } from "../shell/saved-work.ts";
import { useAi, usePane, useSelection, useWorkspace } from "../shell/store.ts";
import { Unreachable } from "../shell/unreachable.tsx";
import { AiOff } from "./ai-off.tsx";
import { AskForm } from "./ask-form.tsx";
import { SelectedText } from "./selected-text.tsx";
import { TypeForm } from "./type-form.tsx";

const DECK = "edit.selection.deck";

/** Cards and their gates are a tenth of the pane, and wait until the lawyer starts on an edit. */
const loadCards = (): Promise<
  [typeof import("./selection-results.tsx"), typeof import("../cards/deal.ts")]
> => Promise.all([import("./selection-results.tsx"), import("../cards/deal.ts")]);
const SelectionResults = lazyFlow(async () => ({
  default: (await loadCards())[0].SelectionResults,
}));

export function SelectionFlow(): ReactNode {
  const { t } = useTranslation();
  const [layout, workspace, selection, ai] = [useLayout(), useWorkspace(), useSelection(), useAi()];
  const status = usePane(({ server }) => server);
  const [typing, setTyping] = useView("edit.selection.typing", false);
  const [deck, save] = useSaved<SavedDeck>(DECK);

  async function add(proposed: Proposed): Promise<void> {
    const [, { deal }] = await loadCards();
    await deal(proposed, DECK, save);
  }

  return (
    <div className={layout.stack} onFocus={() => void Promise.allSettled([loadCards()])}>
      {!workspace.canWrite && <Notice intent="warning">{t("word.tooOld")}</Notice>}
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
            <AskForm ai={ai} onProposed={add} />
          </div>
        </>
      )}
      <div hidden={status === "asking" || (ai !== null && !typing)}>
        <TypeForm
          selection={selection}
          onPreview={(verdicts) => {
            attempt(add(proposeEach(verdicts, "lawyer")));
          }}
        />
      </div>
      {deck && (
        <Suspense>
          <SelectionResults name={DECK} />
        </Suspense>
      )}
    </div>
  );
}
