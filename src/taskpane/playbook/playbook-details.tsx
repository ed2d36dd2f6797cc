import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { COUNTRIES, LOCAL_KINDS } from "../../core/language/countries.ts";
import { LANGUAGE_CODES, LANGUAGES } from "../../core/language/language.ts";
import type { Playbook } from "../../features/playbook/playbook.ts";
import { Choice } from "./choice.tsx";
import { Choices } from "./choices.tsx";
import { ListField, PlaybookField } from "./playbook-field.tsx";
import { usePlaceName } from "./use-place-name.ts";

/** Every field of a playbook but its rules, so that a copy keeps nothing unseen. */
export function PlaybookDetails({
  playbook,
  onChange,
}: {
  readonly playbook: Playbook;
  readonly onChange: (playbook: Playbook) => void;
}): ReactNode {
  const { t } = useTranslation();
  const placeName = usePlaceName();
  const set =
    <Key extends keyof Playbook>(key: Key) =>
    (value: Playbook[Key]): void => {
      onChange({ ...playbook, [key]: value });
    };
  return (
    <>
      <PlaybookField label={t("playbook.name")} value={playbook.name} onChange={set("name")} />
      <PlaybookField
        label={t("playbook.about")}
        rows={1}
        value={playbook.about}
        onChange={set("about")}
      />
      <ListField
        label={t("playbook.side")}
        hint={t("playbook.findHint")}
        rows={1}
        items={playbook.for}
        onChange={set("for")}
      />
      <ListField
        label={t("playbook.contracts")}
        rows={1}
        items={playbook.contracts}
        onChange={set("contracts")}
      />
      <Choice
        label={t("playbook.language")}
        none={t("playbook.anyLanguage")}
        value={playbook.language}
        values={LANGUAGE_CODES}
        nameOf={(code) => LANGUAGES[code].name}
        onChange={set("language")}
      />
      <Choices
        label={t("playbook.onlyCountries")}
        chosen={playbook.country}
        values={COUNTRIES}
        nameOf={placeName}
        onChange={set("country")}
      />
      <Choices
        label={t("playbook.onlyKinds")}
        chosen={playbook.kind}
        values={LOCAL_KINDS}
        nameOf={(kind) => t(`draft.kind.${kind}`)}
        onChange={set("kind")}
      />
      <ListField
        label={t("playbook.guidance")}
        hint={t("playbook.guidanceHint")}
        items={playbook.guidance}
        onChange={set("guidance")}
      />
    </>
  );
}
