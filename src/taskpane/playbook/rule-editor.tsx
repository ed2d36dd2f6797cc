import { Checkbox, Field, Select } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SUBJECTS, TOPICS } from "../../core/language/deal/deal-words.ts";
import { PRIORITIES, type PlaybookRule } from "../../features/playbook/playbook.ts";
import { useLayout } from "../controls/layout.ts";
import { PlaybookField } from "./playbook-field.tsx";

interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly hint?: string;
  readonly none: string;
  readonly value: Value | undefined;
  readonly values: readonly Value[];
  readonly nameOf: (value: Value) => string;
  readonly onChange: (value: Value | undefined) => void;
}

function Choice<Value extends string>({
  label,
  hint,
  none,
  value,
  values,
  nameOf,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const { shrunk } = useLayout();
  return (
    <Field label={label} hint={hint} size="small">
      <Select
        select={{ className: shrunk }}
        className={shrunk}
        value={value ?? ""}
        onChange={(_, data) => {
          onChange(values.find((one) => one === data.value));
        }}
      >
        <option value="">{none}</option>
        {values.map((one) => (
          <option key={one} value={one}>
            {nameOf(one)}
          </option>
        ))}
      </Select>
    </Field>
  );
}

/** An item that was typed over several lines of a file is still one item. */
const linesOf = (items: readonly string[] = []): string =>
  items.map((item) => item.replaceAll("\n", " ")).join("\n");

export function RuleEditor({
  rule,
  onChange,
}: {
  readonly rule: PlaybookRule;
  readonly onChange: (rule: PlaybookRule) => void;
}): ReactNode {
  const { t } = useTranslation();
  const set =
    <Key extends keyof PlaybookRule>(key: Key) =>
    (value: PlaybookRule[Key]): void => {
      onChange({ ...rule, [key]: value });
    };
  const setLines =
    (key: "fallbacks" | "find") =>
    (text: string): void => {
      set(key)(text.split("\n"));
    };
  const isFigure = rule.measure !== undefined && rule.measure !== "presence";
  return (
    <>
      <PlaybookField label={t("playbook.rule")} value={rule.title} onChange={set("title")} />
      <PlaybookField
        label={t("playbook.position")}
        rows={3}
        value={rule.position}
        onChange={set("position")}
      />
      <PlaybookField
        label={t("playbook.fallbacks")}
        hint={t("playbook.fallbacksHint")}
        rows={3}
        value={linesOf(rule.fallbacks)}
        onChange={setLines("fallbacks")}
      />
      <PlaybookField
        label={t("playbook.walkAway")}
        rows={2}
        value={rule["walk-away"]}
        onChange={set("walk-away")}
      />
      <Choice
        label={t("playbook.priority")}
        none={t("playbook.none")}
        value={rule.priority}
        values={PRIORITIES}
        nameOf={(priority) => t(`review.priority.${priority}`)}
        onChange={set("priority")}
      />
      <PlaybookField
        label={t("playbook.escalateTo")}
        value={rule["escalate-to"]}
        onChange={set("escalate-to")}
      />
      <Checkbox
        label={t("playbook.mayBeAbsent")}
        checked={rule["may-be-absent"] ?? false}
        onChange={(_, { checked }) => {
          set("may-be-absent")(checked === true);
        }}
      />
      <PlaybookField
        label={t("playbook.wording")}
        hint={t("playbook.wordingHint")}
        rows={3}
        value={rule.wording}
        onChange={set("wording")}
      />
      <PlaybookField label={t("playbook.heading")} value={rule.heading} onChange={set("heading")} />
      <Choice
        label={t("playbook.topic")}
        none={t("playbook.none")}
        value={rule.topic}
        values={TOPICS}
        nameOf={(topic) => t(`topic.${topic}`)}
        onChange={set("topic")}
      />
      <PlaybookField
        label={t("playbook.find")}
        hint={t("playbook.findHint")}
        rows={2}
        value={linesOf(rule.find)}
        onChange={setLines("find")}
      />
      <Choice
        label={t("playbook.measure")}
        hint={isFigure ? t("playbook.measureHint") : undefined}
        none={t("playbook.none")}
        value={rule.measure}
        values={[...SUBJECTS, "presence"]}
        nameOf={(subject) => t(`review.term.${subject}`)}
        onChange={set("measure")}
      />
      {isFigure && (
        <Choice
          label={t("playbook.of")}
          none={t("playbook.either")}
          value={rule.of}
          values={["us", "them"]}
          nameOf={(side) => t(`playbook.${side}`)}
          onChange={set("of")}
        />
      )}
    </>
  );
}
