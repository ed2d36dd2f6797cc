import {
  Button,
  Checkbox,
  makeStyles,
  mergeClasses,
  Spinner,
  tokens,
} from "@fluentui/react-components";
import { AttachRegular, DismissRegular } from "@fluentui/react-icons";
import { useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { excessOf, type Source } from "../../core/source/source.ts";
import { excessText } from "../../features/sources/wording.ts";
import { PAPER_FILES } from "../../hosts/files/kinds.ts";
import { isolated } from "../../locales/isolated.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Name } from "../controls/outside-text.tsx";
import { useJob } from "../shell/jobs.ts";
import { useSaved } from "../shell/saved-work.ts";
import { usePane } from "../shell/store.ts";

const useStyles = makeStyles({
  drop: {
    alignItems: "center",
    padding: tokens.spacingHorizontalM,
    border: `1px dashed ${tokens.colorNeutralStroke1}`,
    borderRadius: tokens.borderRadiusMedium,
    textAlign: "center",
  },
});

interface SourceListProps {
  readonly name: string;
  readonly onChange?: () => void;
}

export function SourceList({ name: savedAs, onChange }: SourceListProps): ReactNode {
  const { t } = useTranslation();
  const [styles, layout, job] = [useStyles(), useLayout(), useJob(savedAs)];
  const [sources = [], setSources] = useSaved<readonly Source[]>(savedAs);
  const [reading, setReading] = useState("");
  const [problems, setProblems] = useState<readonly string[]>([]);
  const picker = useRef<HTMLInputElement>(null);

  function save(changed: readonly Source[]): void {
    setSources(changed.length > 0 ? changed : undefined);
    onChange?.();
  }

  /** A file with the name of an earlier one takes its place, and is private again, since its words may differ. */
  function add(files: readonly File[]): void {
    job.start(async (signal, isWanted) => {
      const { readPaper } = await import("../controls/read-paper.ts");
      setProblems([]);
      for (const file of files) {
        setReading(file.name);
        const paper = await readPaper(file, { signal });
        if (!isWanted()) return;
        if ("problem" in paper) {
          setProblems((earlier) => [...earlier, paper.problem]);
          continue;
        }
        const now = (usePane.getState().work[savedAs] ?? []) as readonly Source[];
        const others = now.filter(({ name }) => name !== paper.name);
        const all = [...others, { ...paper, isKnown: false }];
        const excess = excessOf(all);
        if (excess) {
          const cause = excessText(excess, t);
          setProblems((earlier) => [
            ...earlier,
            t("paper.fault", { name: isolated(file.name), cause }),
          ]);
          return;
        }
        save(all);
      }
    });
  }

  return (
    <>
      {sources.length === 0 && <p className={layout.quiet}>{t("sources.about")}</p>}
      {sources.map((source, at) => (
        <div key={source.name} role="group" aria-label={source.name}>
          <div className={layout.spread}>
            <Name className={layout.heading}>{source.name}</Name>
            <Button
              size="small"
              appearance="subtle"
              icon={<DismissRegular />}
              aria-label={t("sources.remove", { name: source.name })}
              onClick={() => {
                save(sources.toSpliced(at, 1));
              }}
            />
          </div>
          <Checkbox
            label={t("sources.known")}
            checked={source.isKnown}
            onChange={(_, { checked }) => {
              save(sources.with(at, { ...source, isKnown: checked === true }));
            }}
          />
        </div>
      ))}
      <div
        className={mergeClasses(layout.tight, styles.drop)}
        onDragOver={(event) => {
          event.preventDefault();
        }}
        onDrop={(event) => {
          // The browser app opens a file that is dropped anywhere else as the contract.
          event.preventDefault();
          event.stopPropagation();
          add([...event.dataTransfer.files]);
        }}
      >
        <span className={layout.quiet}>{t("sources.drop")}</span>
        <input
          ref={picker}
          type="file"
          hidden
          multiple
          accept={PAPER_FILES}
          onChange={({ currentTarget }) => {
            add([...(currentTarget.files ?? [])]);
            // Otherwise the same file, once mended, could not be chosen again.
            currentTarget.value = "";
          }}
        />
        {job.isRunning ? (
          <Spinner size="extra-tiny" label={t("sources.reading", { name: isolated(reading) })} />
        ) : (
          <Button size="small" icon={<AttachRegular />} onClick={() => picker.current?.click()}>
            {t("sources.add")}
          </Button>
        )}
      </div>
      {problems.map((problem) => (
        <Notice key={problem} intent="error">
          {problem}
        </Notice>
      ))}
      {sources.length > 0 && <p className={layout.quiet}>{t("sources.sent")}</p>}
    </>
  );
}
