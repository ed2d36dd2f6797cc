import { lazy, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Kept } from "../kept.tsx";
import { useLayout } from "../layout.ts";
import { ModeTabs } from "../mode-tabs.tsx";
import { useSaved, useView } from "../shell/saved-work.ts";
import { SelectionFlow } from "./selection-flow.tsx";

const MODES = ["selected", "whole", "ask"] as const;

const WholeFlow = lazy(async () => ({
  default: (await import("../whole/whole-flow.tsx")).WholeFlow,
}));
const AskFlow = lazy(async () => ({ default: (await import("../ask/ask-flow.tsx")).AskFlow }));

export function EditFlow(): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const [mode, setMode] = useView<(typeof MODES)[number]>("edit.mode", "selected");
  const [, setQuestion] = useSaved("edit.ask.question", "");
  const [, setIsHandedOver] = useView("edit.ask.handedOver", false);
  return (
    <div className={layout.stack}>
      <ModeTabs
        modes={MODES}
        nameOf={(one) => t(one === "selected" ? "edit.selected" : `${one}.title`)}
        mode={mode}
        onChoose={setMode}
      />
      <div hidden={mode !== "selected"}>
        <SelectionFlow />
      </div>
      <Kept isShown={mode === "whole"}>
        <WholeFlow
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
    </div>
  );
}
