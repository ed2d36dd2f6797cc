import { Badge, Button, mergeClasses } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Attachment } from "../../core/document/tables/attachment.ts";
import type { Statement } from "../../core/document/tables/statement.ts";
import type { AuditFinding } from "../../features/audit/finding.ts";
import { inert } from "../../locales/isolated.ts";
import type { Reveal } from "../check/reveal.ts";
import { Disclosure } from "../controls/disclosure.tsx";
import { useLayout } from "../controls/layout.ts";
import { Crop } from "./crop.tsx";
import { TableView } from "./table-view.tsx";
import { useWording } from "./use-wording.ts";

/** Rows on each side of the suspect cell. */
const [NEAR, FAR] = [1, 100];

interface FindingCardProps {
  readonly finding: AuditFinding;
  readonly statement: Statement;
  readonly attachment?: Attachment;
  readonly reveal: Reveal;
}

export function FindingCard({
  finding,
  statement,
  attachment,
  reveal,
}: FindingCardProps): ReactNode {
  const { t } = useTranslation();
  const [layout, wording] = [useLayout(), useWording()];
  const { severity, marked, difference, atStake, evidence } = finding;
  const isMarked = ({ id }: { readonly id: string }): boolean => id === marked[0];
  const table = statement.tables.find(({ rows }) => rows.some((row) => row.some(isMarked)));
  const clause = evidence.length > marked.length ? evidence.at(-1) : undefined;
  const block = evidence.find((one) => one.block)?.block;
  const sentence = inert(wording.finding(finding));

  return (
    <article aria-label={sentence} className={mergeClasses(layout.tight, layout.card)}>
      <div className={layout.spread}>
        <Badge
          appearance={severity === "error" ? "filled" : "tint"}
          color={severity === "error" ? "danger" : "warning"}
        >
          {t(`check.${severity}`)}
        </Badge>
        <span className={layout.heading}>
          {`${t(atStake ? "audit.atStake" : "audit.difference")}: ${wording.amount(atStake ?? difference.replace("-", ""))}`}
        </span>
      </div>
      <p className={layout.prose}>{sentence}</p>
      {table && <TableView table={table} marked={marked} reach={marked.length > 1 ? FAR : NEAR} />}
      {marked.length === 1 && (
        <Crop attachment={attachment} box={table?.rows.flat().find(isMarked)?.box} />
      )}
      {table && marked.length === 1 && (
        <Disclosure label={t("audit.showTable")}>
          <TableView table={table} marked={marked} reach={FAR} />
        </Disclosure>
      )}
      {clause && (
        <q className={layout.quiet} dir="auto">
          {inert(clause.quote)}
        </q>
      )}
      {block !== undefined && (
        <div className={layout.row}>
          <Button
            size="small"
            onClick={() => {
              reveal(block);
            }}
          >
            {t("audit.show")}
          </Button>
        </div>
      )}
    </article>
  );
}
