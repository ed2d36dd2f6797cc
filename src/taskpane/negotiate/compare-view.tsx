import { Button } from "@fluentui/react-components";
import { ArrowDownloadRegular } from "@fluentui/react-icons";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { MarkupHost } from "../../core/document/markup.ts";
import { groupBy } from "../../core/group-by.ts";
import { comparisonText, unshownText } from "../../features/negotiate/wording.ts";
import { isolated } from "../../locales/isolated.ts";
import { AuthorField } from "../controls/author-field.tsx";
import { Disclosure } from "../controls/disclosure.tsx";
import { downloadDocx } from "../controls/download-docx.ts";
import { JobButton } from "../controls/job-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Paged } from "../controls/paged.tsx";
import { attempt, useJob } from "../shell/jobs.ts";
import { useSaved } from "../shell/saved-work.ts";
import { usePane } from "../shell/store.ts";
import { worker } from "../worker/worker.ts";
import { DifferencesView } from "./differences-view.tsx";
import { FileField } from "./file-field.tsx";
import type { Compared } from "./work.ts";

const VERSIONS = ["old", "fresh"] as const;
type Chosen = Partial<Record<(typeof VERSIONS)[number], { bytes: Uint8Array; name: string }>>;

interface CompareViewProps {
  readonly markup: MarkupHost | undefined;
}

/** Whichever version is not chosen is the open document. */
export function CompareView({ markup }: CompareViewProps): ReactNode {
  const { t } = useTranslation();
  const [layout, job] = [useLayout(), useJob("negotiate.compare")];
  const [chosen, setChosen] = useSaved<Chosen>("negotiate.compare", {});
  const author = usePane(({ settings }) => settings.author?.trim() ?? "");
  const [made, setMade] = useState<{ by: string; file: Compared | null }>();
  const result = made?.by === author ? made.file : undefined;
  const named = chosen.old ?? chosen.fresh;

  const isReady = named !== undefined && author !== "";

  function choose(change: Chosen): void {
    setChosen((last) => ({ ...last, ...change }));
    setMade(undefined);
  }
  async function compare(): Promise<void> {
    const [old, fresh] = [
      chosen.old?.bytes ?? (await markup?.file()),
      chosen.fresh?.bytes ?? (await markup?.file()),
    ];
    setMade({
      by: author,
      file: old && fresh ? await worker.negotiate.compare(old, fresh, author) : null,
    });
  }

  return (
    <div className={layout.stack}>
      <p className={layout.quiet}>{t("negotiate.compare.about")}</p>
      {VERSIONS.map((version) => (
        <FileField
          key={version}
          label={t(`negotiate.compare.${version}`)}
          chosen={
            chosen[version]?.name ??
            ((named ?? version === "fresh") ? t("negotiate.compare.open") : undefined)
          }
          onFile={async (bytes, name) => {
            await worker.negotiate.tryOpening(bytes);
            choose({ [version]: { bytes, name } });
            return undefined;
          }}
          onRemove={
            chosen[version] &&
            ((): void => {
              choose({ [version]: undefined });
            })
          }
        />
      ))}
      <AuthorField
        label={t("negotiate.compare.author")}
        hint={author ? undefined : t("negotiate.compare.authorNeeded")}
      />
      <JobButton
        job={job}
        label={t("negotiate.compare.start")}
        progress={t("negotiate.compare.working")}
        isReady={isReady}
        onStart={() => {
          if (isReady) job.start(compare);
        }}
      />
      {result === null && <Notice intent="warning">{t("negotiate.send.noFile")}</Notice>}
      {result && (
        <>
          <Notice intent="success">{comparisonText(result, t)}</Notice>
          {result.changes.length > 0 && (
            <Button
              icon={<ArrowDownloadRegular />}
              onClick={() => {
                attempt(
                  downloadDocx(
                    `${named?.name.replace(/\.do[ct][xm]$/i, "") ?? ""}.redline.docx`,
                    result.bytes,
                  ),
                );
              }}
            >
              {t("negotiate.send.redline")}
            </Button>
          )}
          {result.unshown.length > 0 && (
            <div className={layout.tight}>
              <Notice intent="warning">{t("negotiate.compare.unshown")}</Notice>
              {[...groupBy(result.unshown, ({ kind }) => kind)].map(([kind, all]) => (
                <Disclosure
                  key={kind}
                  label={t("review.tally", {
                    status: t(`negotiate.unshown.${kind}`),
                    count: all.length,
                  })}
                >
                  <Paged items={all} first={10}>
                    {(one, index) => (
                      <p key={index} className={layout.quiet}>
                        {unshownText(one, t, isolated)}
                      </p>
                    )}
                  </Paged>
                </Disclosure>
              ))}
            </div>
          )}
          <DifferencesView
            differences={result.differences}
            snapshot={chosen.old && chosen.fresh ? undefined : result.redline.snapshot}
          />
        </>
      )}
    </div>
  );
}
