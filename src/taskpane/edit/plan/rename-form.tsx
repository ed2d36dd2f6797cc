import { Button } from "@fluentui/react-components";
import { useId, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LONGEST_NAME, type RenameProblem } from "../../../features/edit/rename/rename.ts";
import { useLayout } from "../../controls/layout.ts";
import { Notice } from "../../controls/notice.tsx";
import { TextField } from "../../controls/text-field.tsx";
import { attempt } from "../../shell/jobs.ts";
import { useSaved } from "../../shell/saved-work.ts";
import { useAi, useSnapshot, useWorkspace } from "../../shell/store.ts";
import { worker } from "../../worker/worker.ts";
import type { SavedRenaming } from "./saved-plan.ts";

interface RenameFormProps {
  readonly onPlan: (renaming: SavedRenaming) => void;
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
    const found = await worker.edit.planRename(await host.read(), names.from, names.to);
    setProblem("problem" in found ? found.problem : undefined);
    if (!("problem" in found)) onPlan({ snapshot: found.snapshot, from: found.from, to: found.to });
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
            attempt(worker.edit.renameableIn(snapshot).then(setKnown));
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
