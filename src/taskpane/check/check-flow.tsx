import { lazy, Suspense, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Checking } from "../controls/checking.tsx";
import { useLayout } from "../controls/layout.ts";
import { ModeTabs } from "../controls/mode-tabs.tsx";
import { Notice } from "../controls/notice.tsx";
import { useView } from "../shell/saved-work.ts";
import { useCheck } from "../shell/store.ts";
import { FindingList } from "./finding-list.tsx";
import { OutlineView } from "./outline-view.tsx";
import { revealer } from "./reveal.ts";
import { TimelineView } from "./timeline-view.tsx";

const VIEWS = ["findings", "proofread", "outline", "timeline", "audit"] as const;

const AuditView = lazy(async () => ({
  default: (await import("../audit/audit-view.tsx")).AuditView,
}));

const ProofreadView = lazy(async () => ({
  default: (await import("../proofread/proofread-view.tsx")).ProofreadView,
}));

export function CheckFlow(): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const [view, setView] = useView<(typeof VIEWS)[number]>("check.mode", "findings");
  const check = useCheck();
  const { snapshot } = check;
  const reveal = revealer(snapshot);
  const unread = new Set(
    snapshot.warnings.flatMap(({ code }) => (code === "hidden-text" ? [] : code)),
  );

  return (
    <div className={layout.stack}>
      <ModeTabs
        modes={VIEWS}
        nameOf={(one) =>
          t(one === "audit" || one === "proofread" ? `${one}.title` : `check.${one}`)
        }
        mode={view}
        onChoose={setView}
      />
      {[...unread].map((code) => (
        <Notice key={code} intent="info">
          {t(`warning.${code}`)}
        </Notice>
      ))}
      {view === "findings" && <FindingList />}
      {view === "proofread" && (
        <Suspense fallback={<Checking />}>
          <ProofreadView />
        </Suspense>
      )}
      {view === "outline" && <OutlineView check={check} reveal={reveal} />}
      {view === "timeline" && <TimelineView timeline={check.timeline} reveal={reveal} />}
      {view === "audit" && (
        <Suspense fallback={<Checking />}>
          <AuditView snapshot={snapshot} reveal={reveal} />
        </Suspense>
      )}
    </div>
  );
}
