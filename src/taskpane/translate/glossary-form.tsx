import { Button, Input, mergeClasses } from "@fluentui/react-components";
import { DismissRegular } from "@fluentui/react-icons";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Disclosure } from "../controls/disclosure.tsx";
import { JobButton } from "../controls/job-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { useJob } from "../shell/jobs.ts";
import { readAfresh } from "../shell/open-document.ts";
import { useWorkspace } from "../shell/store.ts";
import { worker } from "../worker/worker.ts";
import type { GlossaryInUse } from "./use-glossary.ts";

const LONGEST_ENTRY = 200;

export function GlossaryForm({ glossary }: { readonly glossary: GlossaryInUse }): ReactNode {
  const { t } = useTranslation();
  const [layout, workspace, job] = [useLayout(), useWorkspace(), useJob("edit.translate.glossary")];
  const { entries, change } = glossary;

  function draft(): void {
    job.start(async (signal) => {
      const { snapshot } = await readAfresh(workspace);
      const drafted = await worker.translate.glossaryOfAll(snapshot, glossary.requestWith(signal));
      if (drafted.kind !== "value") return drafted;
      glossary.extend(drafted.value, true);
      return undefined;
    });
  }

  return (
    <Disclosure label={t("translate.glossary.title")}>
      <p className={layout.quiet}>{t("translate.glossary.about")}</p>
      {entries.map((entry, at) => (
        <div key={at} className={layout.spread} role="group" aria-label={entry.original}>
          <div className={mergeClasses(layout.row, layout.shrunk)} style={{ flex: 1, gap: 4 }}>
            {(["original", "translation"] as const).map((side) => (
              <Input
                key={side}
                size="small"
                dir="auto"
                className={layout.shrunk}
                // A long name takes a line of its own, so that it can be read whole.
                style={{ flex: `1 1 ${String(Math.max(entry[side].length + 3, 14))}ch` }}
                aria-label={t(`translate.glossary.${side}`)}
                placeholder={t(`translate.glossary.${side}`)}
                maxLength={LONGEST_ENTRY}
                value={entry[side]}
                onChange={(_, { value }) => {
                  change(entries.with(at, { ...entry, [side]: value }));
                }}
              />
            ))}
          </div>
          <Button
            size="small"
            appearance="subtle"
            icon={<DismissRegular />}
            aria-label={t("translate.glossary.remove", { term: entry.original })}
            onClick={() => {
              change(entries.toSpliced(at, 1));
            }}
          />
        </div>
      ))}
      <JobButton
        size="small"
        job={job}
        label={t("translate.glossary.draft")}
        progress={t("translate.glossary.drafting")}
        onStart={draft}
      >
        <Button
          size="small"
          onClick={() => {
            change([...entries, { kind: "term", original: "", translation: "" }]);
          }}
        >
          {t("translate.glossary.add")}
        </Button>
      </JobButton>
    </Disclosure>
  );
}
