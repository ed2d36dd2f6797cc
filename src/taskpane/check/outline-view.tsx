import {
  makeStyles,
  mergeClasses,
  Tree,
  TreeItem,
  TreeItemLayout,
  type TreeItemValue,
} from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { blockIndex } from "../../core/document/snapshot.ts";
import type { OutlineEntry } from "../../features/check/report.ts";
import { inert } from "../../locales/isolated.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Name } from "../controls/outside-text.tsx";
import { usePaged } from "../controls/paged.tsx";
import { ClientField } from "./client-field.tsx";
import type { Reveal } from "./reveal.ts";
import { useClient } from "./use-client.ts";
import type { Check } from "./work.ts";

const useStyles = makeStyles({
  row: { minWidth: 0, overflow: "hidden", textOverflow: "ellipsis", whiteSpace: "nowrap" },
});

const FIRST_PAGE = 50;

export function OutlineView({
  check: { outline, parties, arePartiesSure, snapshot },
  reveal,
}: {
  readonly check: Check;
  readonly reveal: Reveal;
}): ReactNode {
  const { t } = useTranslation();
  const [styles, layout, client] = [useStyles(), useLayout(), useClient()];
  const [open, setOpen] = useState(new Set<TreeItemValue>());
  const [shown, more] = usePaged(outline, FIRST_PAGE);

  function branch({ block: id, clause, heading, opening, children }: OutlineEntry): ReactNode {
    const block = snapshot.blocks[blockIndex(id)];
    const value = `${id} ${clause}`;
    return (
      <TreeItem
        key={value}
        value={value}
        itemType={children.length > 0 ? "branch" : "leaf"}
        onClick={(event) => {
          event.stopPropagation();
          reveal(id);
        }}
        onKeyDown={({ key, target, currentTarget }) => {
          if (key === "Enter" && target === currentTarget) reveal(id);
        }}
      >
        <TreeItemLayout main={{ className: styles.row, dir: block?.direction }}>
          <strong>{inert(clause)}</strong>{" "}
          {inert(heading) || <span className={layout.quiet}>{inert(opening)}</span>}
        </TreeItemLayout>
        {children.length > 0 && <Tree>{open.has(value) && children.map(branch)}</Tree>}
      </TreeItem>
    );
  }

  return (
    <>
      {parties.length > 0 && (
        <section className={layout.tight} aria-labelledby="parties">
          <h2 id="parties" className={layout.heading}>
            {t("check.parties")}
          </h2>
          {parties.map(({ block, name, role, aliases, isUnsure }) => (
            <button
              key={name + role}
              className={mergeClasses(layout.tight, layout.place)}
              onClick={() => {
                reveal(block);
              }}
            >
              {role && <Name className={layout.address}>{[role, ...aliases].join(" · ")}</Name>}
              {name && <Name>{name}</Name>}
              {isUnsure && <span className={layout.quiet}>{t("check.partyUnsure")}</span>}
            </button>
          ))}
        </section>
      )}
      {(!arePartiesSure || client.choice !== "") && <ClientField client={client} />}
      <h2 id="clauses" className={layout.heading}>
        {t("check.clauses")}
      </h2>
      {outline.length === 0 ? (
        <Notice intent="info">{t("check.noClauses")}</Notice>
      ) : (
        <Tree
          size="small"
          aria-labelledby="clauses"
          openItems={open}
          onOpenChange={(_, { openItems }) => {
            setOpen(openItems);
          }}
        >
          {shown.map(branch)}
        </Tree>
      )}
      {more}
    </>
  );
}
