import { Button, Divider } from "@fluentui/react-components";
import { useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLayout } from "../../controls/layout.ts";
import { Notice } from "../../controls/notice.tsx";
import { forget, useSaved } from "../../shell/saved-work.ts";
import { useAi, useWorkspace } from "../../shell/store.ts";
import { PlanView } from "./plan-view.tsx";
import { RenameForm } from "./rename-form.tsx";
import { RenameView } from "./rename-view.tsx";
import { RequestForm } from "./request-form.tsx";
import { PLAN, type SavedPlan } from "./saved-plan.ts";

export function ContractFlow({
  onQuestion,
}: {
  readonly onQuestion: (question: string) => void;
}): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const self = useRef<HTMLDivElement>(null);
  const [{ canWrite }, ai] = [useWorkspace(), useAi()];
  const [plan, save] = useSaved<SavedPlan>(PLAN);
  // A request that was still being planned must not replace a rename that was begun meanwhile.
  const open = (fresh: SavedPlan): void => {
    save((shown) => shown ?? fresh);
  };

  return (
    <div ref={self} tabIndex={-1} className={layout.stack} style={{ outline: "none" }}>
      {!canWrite && <Notice intent="warning">{t("word.tooOld")}</Notice>}
      <div hidden={plan !== undefined}>
        <div className={layout.stack}>
          {ai ? (
            <>
              <RequestForm ai={ai} onPlan={open} onQuestion={onQuestion} />
              <Divider />
            </>
          ) : (
            <Notice intent="info">{t("wholeContract.aiOff")}</Notice>
          )}
          <RenameForm onPlan={open} />
        </div>
      </div>
      {plan && (
        <>
          <div className={layout.row}>
            <Button
              size="small"
              onClick={() => {
                self.current?.focus();
                forget(PLAN);
              }}
            >
              {t("wholeContract.back")}
            </Button>
          </div>
          {"from" in plan ? (
            <RenameView saved={plan} />
          ) : (
            <PlanView
              plan={plan}
              onReplan={(fresh) => {
                forget(PLAN);
                open(fresh);
              }}
            />
          )}
        </>
      )}
    </div>
  );
}
