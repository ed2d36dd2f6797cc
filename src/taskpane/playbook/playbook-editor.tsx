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
import { isolated } from "../../locales/isolated.ts";
import { DeleteButton } from "../controls/delete-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Name } from "../controls/outside-text.tsx";
import { useSaved, useView } from "../shell/saved-work.ts";
import { Unused } from "./excerpts.tsx";
import { PlaybookDetails } from "./playbook-details.tsx";
import { RuleEditor } from "./rule-editor.tsx";
import type { PlaybookEntry } from "./entries.ts";

interface PlaybookEditorProps {
  /** Under which the typing is saved. */
  readonly name: string;
  readonly playbook: Playbook;
  /** For a new playbook: finds the saved one that it would repeat. */
  readonly twinOf?: (playbook: Playbook) => PlaybookEntry | undefined;
  readonly onSave: (playbook: Playbook, replacedId?: string) => void;
  readonly onRemove?: () => void;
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
  for: "side",
  contracts: "contracts",
  guidance: "guidance",
  notes: "notes",
  "escalate-when": "escalateWhen",
  rules: "rule",
} as const;

/** A list's field keeps its empty lines while it is typed in. */
const withoutBlanks = <Fields extends object>(fields: Fields): Fields =>
  Object.fromEntries(
    Object.entries(fields).map(([name, value]: [string, unknown]) => {
      if (!Array.isArray(value)) return [name, value];
      const filled = value.filter((item) => typeof item !== "string" || item.trim());
      return [name, filled.length > 0 ? filled : undefined];
    }),
  ) as Fields;

export function PlaybookEditor({
  name: savedAs,
  playbook,
  twinOf,
  onSave,
  onRemove,
  onCancel,
}: PlaybookEditorProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const [draft, setDraft] = useSaved(`${savedAs}.draft`, playbook);
  const [open, setOpen] = useView<number>(`${savedAs}.rule`);
  const [problem, setProblem] = useState<PlaybookProblem>();
  const setRules = (rules: PlaybookRule[]): void => {
    setDraft({ ...draft, rules });
  };

  /** It is checked as a file would be, so that what is saved can always be read back. */
  function save(replacedId?: string): void {
    const reading = readPlaybook(
      writePlaybook(withoutBlanks({ ...draft, rules: draft.rules.map(withoutBlanks) })),
    );
    if ("playbook" in reading) onSave(reading.playbook, replacedId);
    else {
      setProblem(reading.problems[0]);
      setOpen(reading.problems[0]?.rule);
    }
  }
  const label = Object.entries(LABELS).find(([field]) => field === problem?.field)?.[1];
  const twin = twinOf?.(draft);

  return (
    <div className={layout.stack}>
      <h2 className={layout.heading}>{t("playbook.title")}</h2>
      {twinOf && draft.rules.some(({ from }) => from) && (
        <Notice intent="info">{t("playbook.checkRules")}</Notice>
      )}
      <PlaybookDetails playbook={draft} onChange={setDraft} />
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
      <Unused playbook={draft} onChange={setDraft} />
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
      {twin && (
        <Notice intent="warning">
          {t("playbook.hasTwin", { name: isolated(twin.playbook.name) })}
        </Notice>
      )}
      <div className={layout.row}>
        <Button
          appearance="primary"
          onClick={() => {
            save(twin?.id);
          }}
        >
          {t(twin ? "playbook.replace" : "playbook.save")}
        </Button>
        {twin && (
          <Button
            onClick={() => {
              save();
            }}
          >
            {t("playbook.keepBoth")}
          </Button>
        )}
        <Button onClick={onCancel}>{t("cancel")}</Button>
      </div>
      {onRemove && <DeleteButton label={t("playbook.remove")} onDelete={onRemove} />}
    </div>
  );
}
