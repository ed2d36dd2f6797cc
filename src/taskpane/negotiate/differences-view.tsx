import { Badge } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Snapshot } from "../../core/document/snapshot.ts";
import type { Issue } from "../../features/negotiate/changes/issues.ts";
import type { Differences } from "../../features/negotiate/differences.ts";
import { useLayout } from "../controls/layout.ts";
import { Paged } from "../controls/paged.tsx";
import { reveal } from "../shell/open-document.ts";
import { ChangeCard } from "./change-card.tsx";
import { Alterations } from "./issue-facts.tsx";

interface DifferencesViewProps {
  readonly differences: readonly Differences[];
  /** The redline's, if one of the two versions is the open document. */
  readonly snapshot: Snapshot | undefined;
}

/** A comparison by clause. Each change opens in full, and in the document if that is one of the versions. */
export function DifferencesView({ differences, snapshot }: DifferencesViewProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const [opened, setOpened] = useState<Issue>();
  return differences.map(({ group, issues }) => {
    const title = t(`negotiate.differences.${group}`);
    return (
      <section key={group} className={layout.stack} aria-label={title}>
        <h2 className={layout.heading}>
          {t("review.tally", { status: title, count: issues.length })}
        </h2>
        <Paged items={issues} first={group === "format" ? 5 : 20}>
          {(issue) => (
            <ChangeCard
              key={issue.id}
              place={issue.place}
              passages={issue.passages}
              effects={issue}
              isWhole={issue === opened}
              byline={
                <Badge appearance="tint" color="informative">
                  {t(`negotiate.kind.${issue.kind}`)}
                </Badge>
              }
              onReveal={() => {
                setOpened(issue);
                if (snapshot) reveal(snapshot, issue.place.block);
              }}
            >
              <Alterations issue={issue} />
            </ChangeCard>
          )}
        </Paged>
      </section>
    );
  });
}
