import { Button, Field, makeStyles, mergeClasses, Select } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { directionOf } from "../../core/language/script.ts";
import type { Playbook } from "../../features/playbook/playbook.ts";
import {
  isMemo,
  MOST_PLAYBOOK_BYTES,
  readPlaybookFile,
  writePlaybook,
  type PlaybookProblem,
} from "../../features/playbook/read-playbook.ts";
import { problemText } from "../../features/playbook/wording.ts";
import { PAPER_FILES } from "../../hosts/files/kinds.ts";
import { inert } from "../../locales/isolated.ts";
import { chooseFile } from "../controls/choose-file.ts";
import { download } from "../controls/download.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Prose } from "../controls/outside-text.tsx";
import { LibraryNotice } from "../firm/library-notice.tsx";
import { attempt } from "../shell/jobs.ts";
import type { PlaybookEntry } from "./entries.ts";
import type { Playbooks } from "./use-playbooks.ts";

const MOST_PROBLEMS = 5;

const sourceOf = ({
  isOwn,
  isFirms,
}: PlaybookEntry): "playbook.yours" | "firm.playbooks" | "playbook.builtIn" =>
  isOwn ? "playbook.yours" : isFirms ? "firm.playbooks" : "playbook.builtIn";

const useStyles = makeStyles({
  // A name ends with the side that it is for, so it wraps. A browser that cannot wrap here cuts it short.
  name: {
    height: "auto",
    paddingTop: "2px",
    paddingBottom: "2px",
    whiteSpace: "normal",
    textOverflow: "ellipsis",
  },
});

interface PlaybookPickerProps {
  readonly playbooks: Playbooks;
  readonly chosen: PlaybookEntry;
  readonly isSuggested: boolean;
  readonly onChoose: (id: string) => void;
  readonly onEdit: () => void;
  /** Gets the memo, where one was imported. */
  readonly onCreate: (memo?: File) => void;
  /** For an imported playbook that differs from a saved one of its name. */
  readonly onClash: (playbook: Playbook) => void;
}

export function PlaybookPicker({
  playbooks,
  chosen,
  isSuggested,
  onChoose,
  onEdit,
  onCreate,
  onClash,
}: PlaybookPickerProps): ReactNode {
  const { t } = useTranslation();
  const [styles, layout] = [useStyles(), useLayout()];
  const [problems, setProblems] = useState<readonly PlaybookProblem[]>([]);

  async function take(file: File): Promise<void> {
    const read = async (): Promise<Uint8Array> =>
      new Uint8Array(await file.slice(0, MOST_PLAYBOOK_BYTES + 1).arrayBuffer());
    if (await isMemo(file.name, read)) {
      onCreate(file);
      return;
    }
    const reading = readPlaybookFile(await read());
    setProblems("problems" in reading ? reading.problems : []);
    if ("problems" in reading) return;
    const { playbook } = reading;
    const text = writePlaybook(playbook);
    const same = playbooks.all.find((one) => writePlaybook(one.playbook) === text);
    if (!same && playbooks.twinOf(playbook)) onClash(playbook);
    else onChoose(same?.id ?? playbooks.save(playbook));
  }

  return (
    <div className={layout.tight}>
      <Field label={t("playbook.title")} hint={isSuggested ? t("playbook.suggested") : undefined}>
        <Select
          // "auto" would follow the first name in the list, and not the one chosen.
          select={{
            dir: directionOf(chosen.playbook.name),
            className: mergeClasses(layout.shrunk, styles.name),
          }}
          className={layout.shrunk}
          value={chosen.id}
          onChange={(_, { value }) => {
            onChoose(value);
          }}
        >
          {[...new Set(playbooks.all.map(sourceOf))].map((source) => {
            const group = playbooks.all.filter((one) => sourceOf(one) === source);
            return (
              <optgroup key={source} label={t(source)}>
                {group.map(({ id, playbook }) => (
                  <option key={id} value={id}>
                    {inert(playbook.name)}
                  </option>
                ))}
              </optgroup>
            );
          })}
        </Select>
      </Field>
      <Prose isQuiet>{chosen.playbook.about}</Prose>
      <div className={layout.row}>
        <Button size="small" className={layout.shrunk} onClick={onEdit}>
          {t("playbook.edit")}
        </Button>
        <Button
          size="small"
          className={layout.shrunk}
          onClick={() => {
            chooseFile(`.yaml,.yml,.json,${PAPER_FILES}`, (file) => {
              attempt(take(file));
            });
          }}
        >
          {t("playbook.import")}
        </Button>
        <Button
          size="small"
          className={layout.shrunk}
          onClick={() => {
            download(`${chosen.playbook.name}.yaml`, writePlaybook(chosen.playbook));
          }}
        >
          {t("playbook.export")}
        </Button>
        <Button
          size="small"
          className={layout.shrunk}
          onClick={() => {
            onCreate();
          }}
        >
          {t("playbook.create")}
        </Button>
      </div>
      {problems.length > 0 && (
        <Notice intent="error">
          {problems.slice(0, MOST_PROBLEMS).map((problem, index) => (
            <div key={index}>
              {t("playbook.line", { line: problem.line, problem: inert(problemText(problem, t)) })}
            </div>
          ))}
        </Notice>
      )}
      <LibraryNotice kind="playbooks" />
    </div>
  );
}
