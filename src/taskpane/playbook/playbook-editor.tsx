import {
  Accordion,
  AccordionHeader,
  AccordionItem,
  AccordionPanel,
  Button,
} from "@fluentui/react-components";
import { DeleteRegular } from "@fluentui/react-icons";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Playbook, PlaybookRule } from "../../features/playbook/playbook.ts";
import {
  readPlaybook,
  writePlaybook,
  type PlaybookProblem,
} from "../../features/playbook/read-playbook.ts";
import { problemText } from "../../features/playbook/wording.ts";
import { DeleteButton } from "../controls/delete-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Name } from "../controls/outside-text.tsx";
import { useSaved, useView } from "../shell/saved-work.ts";
import { PlaybookField } from "./playbook-field.tsx";
import { RuleEditor } from "./rule-editor.tsx";
import type { PlaybookEntry } from "./use-playbooks.ts";

interface PlaybookEditorProps {
  /** Under which the typing is saved. */
  readonly name: string;
  readonly entry: PlaybookEntry;
  readonly onSave: (playbook: Playbook) => void;
  readonly onRemove: () => void;
  readonly onCancel: () => void;
}

/** The form's names for the fields of a file. */
const LABELS = {
  name: "name",
  title: "rule",
  position: "position",
  fallbacks: "fallbacks",
  "walk-away": "walkAway",
  wording: "wording",
  find: "find",
} as const;

function withoutBlanks({ fallbacks, find, ...rule }: PlaybookRule): PlaybookRule {
  const filled = (items: readonly string[] = []): string[] | undefined =>
    items.some((item) => item.trim()) ? items.filter((item) => item.trim()) : undefined;
  return { ...rule, fallbacks: filled(fallbacks), find: filled(find) };
}

/** A built-in playbook is edited as a copy. */
export function PlaybookEditor({
  name: savedAs,
  entry: { playbook, isOwn },
  onSave,
  onRemove,
  onCancel,
}: PlaybookEditorProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const [draft, setDraft] = useSaved(
    `${savedAs}.draft`,
    isOwn ? playbook : { ...playbook, name: t("playbook.copyOf", { name: playbook.name }) },
  );
  const [open, setOpen] = useView<number>(`${savedAs}.rule`);
  const [problem, setProblem] = useState<PlaybookProblem>();
  const setRules = (rules: PlaybookRule[]): void => {
    setDraft({ ...draft, rules });
  };

  /** It is checked as a file would be, so that what is saved can always be read back. */
  function save(): void {
    const reading = readPlaybook(
      writePlaybook({ ...draft, rules: draft.rules.map(withoutBlanks) }),
    );
    if ("playbook" in reading) onSave(reading.playbook);
    else {
      setProblem(reading.problems[0]);
      setOpen(reading.problems[0]?.rule);
    }
  }
  const label = Object.entries(LABELS).find(([field]) => field === problem?.field)?.[1];

  return (
    <div className={layout.stack}>
      <h2 className={layout.heading}>{t("playbook.title")}</h2>
      <PlaybookField
        label={t("playbook.name")}
        value={draft.name}
        onChange={(name) => {
          setDraft({ ...draft, name });
        }}
      />
      <PlaybookField
        label={t("playbook.about")}
        rows={3}
        value={draft.about}
        onChange={(about) => {
          setDraft({ ...draft, about });
        }}
      />
      <Accordion
        collapsible
        openItems={[open]}
        onToggle={(_, { value }) => {
          setOpen(value === open ? undefined : Number(value));
        }}
      >
        {draft.rules.map((rule, index) => (
          <AccordionItem key={index} value={index}>
            <AccordionHeader size="small">
              <Name>{rule.title || t("playbook.newRule")}</Name>
            </AccordionHeader>
            <AccordionPanel className={layout.stack}>
              <RuleEditor
                rule={rule}
                onChange={(changed) => {
                  setRules(draft.rules.with(index, changed));
                }}
              />
              <Button
                size="small"
                appearance="subtle"
                icon={<DeleteRegular />}
                onClick={() => {
                  setRules(draft.rules.toSpliced(index, 1));
                  setOpen(undefined);
                }}
              >
                {t("playbook.removeRule")}
              </Button>
            </AccordionPanel>
          </AccordionItem>
        ))}
      </Accordion>
      <Button
        size="small"
        onClick={() => {
          setRules([...draft.rules, { title: "", position: "" }]);
          setOpen(draft.rules.length);
        }}
      >
        {t("playbook.addRule")}
      </Button>
      {problem && (
        <Notice intent="error">
          <strong>
            <Name>{draft.rules[problem.rule ?? -1]?.title}</Name>
          </strong>
          <div>
            {problemText({ ...problem, field: label ? t(`playbook.${label}`) : problem.field }, t)}
          </div>
        </Notice>
      )}
      <div className={layout.row}>
        <Button appearance="primary" onClick={save}>
          {t("playbook.save")}
        </Button>
        <Button onClick={onCancel}>{t("cancel")}</Button>
      </div>
      {isOwn && <DeleteButton label={t("playbook.remove")} onDelete={onRemove} />}
    </div>
  );
}
