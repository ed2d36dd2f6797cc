import { Checkbox } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { PLACES } from "../../core/language/countries.ts";
import { SUBJECTS, TOPICS } from "../../core/language/deal/deal-words.ts";
import { inUsualDigits } from "../../core/language/language.ts";
import { PRIORITIES, type PlaybookRule } from "../../features/playbook/playbook.ts";
import { isolated } from "../../locales/isolated.ts";
import { useLanguage } from "../shell/i18n.ts";
import { Choice } from "./choice.tsx";
import { Choices } from "./choices.tsx";
import { Grounds } from "./excerpts.tsx";
import { ListField, PlaybookField } from "./playbook-field.tsx";
import { usePlaceName } from "./use-place-name.ts";

export function RuleEditor({
  rule,
  onChange,
}: {
  readonly rule: PlaybookRule;
  readonly onChange: (rule: PlaybookRule) => void;
}): ReactNode {
  const { t } = useTranslation();
  const placeName = usePlaceName();
  const language = useLanguage();
  // One that is unticked stays in view, to be ticked again.
  const [articles] = useState(rule.law ?? []);
  const set =
    <Key extends keyof PlaybookRule>(key: Key) =>
    (value: PlaybookRule[Key]): void => {
      onChange({ ...rule, [key]: value });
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
      <ListField
        label={t("playbook.fallbacks")}
        hint={t("playbook.fallbacksHint")}
        rows={3}
        items={rule.fallbacks}
        onChange={set("fallbacks")}
      />
      <PlaybookField
        label={t("playbook.walkAway")}
        rows={2}
        value={rule["walk-away"]}
        onChange={set("walk-away")}
      />
      <Grounds rule={rule} />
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
      <ListField
        label={t("playbook.escalateWhen")}
        items={rule["escalate-when"]}
        onChange={set("escalate-when")}
      />
      <ListField
        label={t("playbook.notes")}
        hint={t("playbook.notesHint")}
        items={rule.notes}
        onChange={set("notes")}
      />
      <Checkbox
        label={t("playbook.mayBeAbsent")}
        checked={rule["may-be-absent"] ?? false}
        onChange={(_, { checked }) => {
          set("may-be-absent")(checked === true);
        }}
      />
      {articles.length > 0 && (
        <Choices
          label={t("playbook.law")}
          chosen={rule.law}
          values={articles}
          nameOf={({ statute, article }) =>
            t("playbook.article", {
              statute: isolated(statute),
              article: isolated(inUsualDigits(article, language)),
            })
          }
          onChange={set("law")}
        />
      )}
      <Choices
        label={t("playbook.ruleCountries")}
        chosen={rule.country}
        values={PLACES}
        nameOf={placeName}
        onChange={set("country")}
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
      <ListField
        label={t("playbook.find")}
        hint={t("playbook.findHint")}
        rows={2}
        items={rule.find}
        onChange={set("find")}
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
