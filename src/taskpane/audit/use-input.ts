import { useMemo } from "react";
import type { Statement } from "../../core/document/tables/statement.ts";
import { useSaved } from "../shell/saved-work.ts";

/** What the user has told the audit about one statement. */
export interface AuditInput {
  readonly typed: Readonly<Record<string, string>>;
  readonly answers: Readonly<Record<string, string>>;
  readonly received?: string;
}

export const NO_INPUT: AuditInput = { typed: {}, answers: {} };

/** Cells go by their positions, so input holds only while the tables read the same. */
export function useInput(
  statement: Statement | undefined,
): [AuditInput, (change: Partial<AuditInput>) => void] {
  const [inputs, setInputs] = useSaved<Record<string, AuditInput>>("check.audit", {});
  const content = useMemo(
    () =>
      JSON.stringify(
        statement?.tables.map(({ rows }) => rows.map((row) => row.map(({ text }) => text))) ?? [],
      ),
    [statement],
  );
  const input = inputs[content] ?? NO_INPUT;
  return [
    input,
    (change) => {
      setInputs({ ...inputs, [content]: { ...input, ...change } });
    },
  ];
}
