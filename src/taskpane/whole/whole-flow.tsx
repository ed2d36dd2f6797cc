import { Button, Divider } from "@fluentui/react-components";
import { useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { EditPlan } from "../../ai/workflows/whole/plan.ts";
import type { Renaming } from "../../core/rename/rename.ts";
import type { FlowProps } from "../flow.ts";
import { useLayout } from "../layout.ts";
import { Notice } from "../notice.tsx";
import { PlanView } from "./plan-view.tsx";
import { RenameForm } from "./rename-form.tsx";
import { RenameView } from "./rename-view.tsx";
import { RequestForm } from "./request-form.tsx";

export function WholeFlow({
  onQuestion,
  ...flow
}: FlowProps & { readonly onQuestion: (question: string) => void }): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const self = useRef<HTMLDivElement>(null);
  const [plan, setPlan] = useState<EditPlan | Renaming>();
  // A request that was still being planned must not replace a rename that was begun meanwhile.
  const open = (fresh: EditPlan | Renaming): void => {
    setPlan((shown) => shown ?? fresh);
  };

  return (
    <div ref={self} tabIndex={-1} className={layout.stack} style={{ outline: "none" }}>
      {!flow.workspace.canWrite && <Notice intent="warning">{t("word.tooOld")}</Notice>}
      <div hidden={plan !== undefined}>
        <div className={layout.stack}>
          {flow.ai ? (
            <>
              <RequestForm flow={flow} ai={flow.ai} onPlan={open} onQuestion={onQuestion} />
              <Divider />
            </>
          ) : (
            <Notice intent="info">{t("whole.aiOff")}</Notice>
          )}
          <RenameForm flow={flow} onPlan={open} />
        </div>
      </div>
      {plan && (
        <>
          <div className={layout.row}>
            <Button
              size="small"
              onClick={() => {
                self.current?.focus();
                setPlan(undefined);
              }}
            >
              {t("whole.back")}
            </Button>
          </div>
          {"mentions" in plan ? (
            <RenameView flow={flow} renaming={plan} />
          ) : (
            <PlanView flow={flow} plan={plan} />
          )}
        </>
      )}
    </div>
  );
}
