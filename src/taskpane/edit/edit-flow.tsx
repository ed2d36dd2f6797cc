import { type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLayout } from "../controls/layout.ts";
import { ModeTabs } from "../controls/mode-tabs.tsx";
import { lazyFlow } from "../shell/i18n.ts";
import { Kept } from "../shell/kept.tsx";
import { useSaved, useView } from "../shell/saved-work.ts";
import { SelectionFlow } from "./selection-flow.tsx";

const MODES = ["selected", "whole", "ask", "translate"] as const;

const ContractFlow = lazyFlow(async () => ({
  default: (await import("./plan/contract-flow.tsx")).ContractFlow,
}));
export const AskFlow = lazyFlow(async () => ({
  default: (await import("../ask/ask-flow.tsx")).AskFlow,
}));
const TranslateFlow = lazyFlow(async () => ({
  default: (await import("../translate/translate-flow.tsx")).TranslateFlow,
}));

const TITLES = {
  selected: "edit.selected",
  whole: "wholeContract.title",
  ask: "ask.title",
  translate: "translate.title",
} as const;

export function EditFlow(): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const [mode, setMode] = useView<(typeof MODES)[number]>("edit.mode", "selected");
  const [, setQuestion] = useSaved("edit.ask.question", "");
  const [, setIsHandedOver] = useView("edit.ask.handedOver", false);
  return (
    <div className={layout.stack}>
      <ModeTabs modes={MODES} nameOf={(one) => t(TITLES[one])} mode={mode} onChoose={setMode} />
      <div hidden={mode !== "selected"}>
        <SelectionFlow />
      </div>
      <Kept isShown={mode === "whole"}>
        <ContractFlow
          onQuestion={(question) => {
            setQuestion(question);
            setIsHandedOver(true);
            setMode("ask");
          }}
        />
      </Kept>
      <Kept isShown={mode === "ask"}>
        <AskFlow />
      </Kept>
      <Kept isShown={mode === "translate"}>
        <TranslateFlow />
      </Kept>
    </div>
  );
}
