import { Spinner, Tab, TabList } from "@fluentui/react-components";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCards } from "../cards/use-cards.ts";
import { useLayout } from "../layout.ts";
import { Notice } from "../notice.tsx";
import type { Workspace } from "../workspace.ts";
import { FindingList } from "./finding-list.tsx";
import { OutlineView } from "./outline-view.tsx";
import { revealer } from "./reveal.ts";
import { TimelineView } from "./timeline-view.tsx";
import type { Check } from "./use-check.ts";
import type { Dismissals } from "./use-dismissals.ts";

const VIEWS = ["findings", "outline", "timeline"] as const;

interface CheckFlowProps {
  readonly workspace: Workspace;
  readonly check: Check;
  readonly dismissals: Dismissals;
  readonly onError: (error: unknown) => void;
}

export function Checking(): ReactNode {
  return <Spinner size="tiny" label={useTranslation().t("check.working")} />;
}

export function CheckFlow({ workspace, check, dismissals, onError }: CheckFlowProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const [view, setView] = useState<(typeof VIEWS)[number]>("findings");
  const deck = useCards(workspace.host, onError);
  const { sync } = deck;
  const { snapshot } = check;
  useEffect(() => {
    sync(snapshot);
  }, [sync, snapshot]);
  const reveal = revealer(workspace.host, snapshot, onError);
  const unread = new Set(
    snapshot.warnings.flatMap(({ code }) => (code === "hidden-text" ? [] : code)),
  );

  return (
    <div className={layout.stack}>
      <TabList
        size="small"
        appearance="subtle-circular"
        selectedValue={view}
        onTabSelect={(_, { value }) => {
          setView(VIEWS.find((one) => one === value) ?? view);
        }}
      >
        {VIEWS.map((one) => (
          <Tab key={one} value={one}>
            {t(`check.${one}`)}
          </Tab>
        ))}
      </TabList>
      {[...unread].map((code) => (
        <Notice key={code} intent="info">
          {t(`warning.${code}`)}
        </Notice>
      ))}
      {view === "findings" && (
        <FindingList
          check={check}
          deck={deck}
          dismissals={dismissals}
          canWrite={workspace.canWrite}
          reveal={reveal}
        />
      )}
      {view === "outline" && <OutlineView check={check} reveal={reveal} />}
      {view === "timeline" && <TimelineView timeline={check.timeline} reveal={reveal} />}
    </div>
  );
}
