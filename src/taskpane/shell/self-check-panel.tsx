import { Button, Checkbox, Spinner } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SelfCheck } from "../../hosts/conformance/self-check.ts";
import { CopyButton } from "../controls/copy-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";

interface SelfCheckPanelProps {
  /** Gives undefined, and writes nothing, unless the document is empty. */
  readonly check: () => Promise<SelfCheck | undefined>;
}

export function SelfCheckPanel({ check }: SelfCheckPanelProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const [consents, setConsents] = useState(false);
  const [state, setState] = useState<SelfCheck | "running" | "not-empty" | "failed">();

  function run(): void {
    setState("running");
    check()
      .then((outcome) => {
        setState(outcome ?? "not-empty");
      })
      .catch((error: unknown) => {
        console.error(error);
        setState("failed");
      });
  }

  const passed =
    typeof state === "object" ? state.results.filter(({ problem }) => !problem).length : 0;
  return (
    <section className={layout.stack}>
      <div className={layout.tight}>
        <h2 className={layout.heading}>{t("selfCheck.title")}</h2>
        <p className={layout.quiet}>{t("selfCheck.about")}</p>
      </div>
      <Checkbox
        label={t("selfCheck.consent")}
        checked={consents}
        onChange={(_, { checked }) => {
          setConsents(checked === true);
        }}
      />
      <div className={layout.row}>
        <Button disabledFocusable={!consents || state === "running"} onClick={run}>
          {t("selfCheck.run")}
        </Button>
        {state === "running" && <Spinner size="extra-tiny" label={t("selfCheck.running")} />}
      </div>
      {state === "not-empty" && <Notice intent="warning">{t("selfCheck.notEmpty")}</Notice>}
      {state === "failed" && <Notice intent="error">{t("unexpected")}</Notice>}
      {typeof state === "object" && (
        <>
          <Notice intent={passed === state.results.length ? "success" : "warning"}>
            {t("selfCheck.summary", { passed, total: state.results.length })}
          </Notice>
          <div className={layout.spread}>
            <h3 className={layout.heading}>{t("selfCheck.report")}</h3>
            <CopyButton text={state.report} label={t("copy")} />
          </div>
          <pre className={layout.code} dir="ltr" lang="en">
            {state.report}
          </pre>
        </>
      )}
    </section>
  );
}
