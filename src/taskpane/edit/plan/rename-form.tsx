import { Button } from "@fluentui/react-components";
import { useId, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { understand } from "../../../core/contract/contract.ts";
import { renameable } from "../../../features/edit/rename/names.ts";
import {
  LONGEST_NAME,
  planRename,
  type RenameProblem,
  type Renaming,
} from "../../../features/edit/rename/rename.ts";
import { useLayout } from "../../controls/layout.ts";
import { Notice } from "../../controls/notice.tsx";
import { TextField } from "../../controls/text-field.tsx";
import { attempt } from "../../shell/jobs.ts";
import { useSaved } from "../../shell/saved-work.ts";
import { useAi, useSnapshot, useWorkspace } from "../../shell/store.ts";

interface RenameFormProps {
  readonly onPlan: (renaming: Renaming) => void;
}

export function RenameForm({ onPlan }: RenameFormProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const listId = useId();
  const [{ host }, snapshot, ai] = [useWorkspace(), useSnapshot(), useAi()];
  const [names, setNames] = useSaved("edit.rename", { from: "", to: "" });
  const [known, setKnown] = useState<readonly string[]>([]);
  const [problem, setProblem] = useState<RenameProblem>();

  async function find(): Promise<void> {
    const renaming = planRename(await host.read(), names.from, names.to);
    setProblem("problem" in renaming ? renaming.problem : undefined);
    if (!("problem" in renaming)) onPlan(renaming);
  }

  return (
    <form
      className={layout.stack}
      onSubmit={(event) => {
        event.preventDefault();
        attempt(find());
      }}
    >
      <h2 className={layout.heading}>{t("wholeContract.rename.title")}</h2>
      {(["from", "to"] as const).map((which) => (
        <TextField
          key={which}
          label={t(`wholeContract.rename.${which}`)}
          list={which === "from" ? listId : undefined}
          maxLength={LONGEST_NAME}
          value={names[which]}
          onFocus={() => {
            setKnown(renameable(understand(snapshot)));
          }}
          onChange={(value) => {
            setNames({ ...names, [which]: value });
          }}
        />
      ))}
      <datalist id={listId}>
        {known.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <div className={layout.row}>
        <Button type="submit" appearance={ai ? "secondary" : "primary"}>
          {t("wholeContract.rename.find")}
        </Button>
      </div>
      {problem && <Notice intent="warning">{t(`wholeContract.problem.${problem}`)}</Notice>}
    </form>
  );
}
