import { Field, Radio, RadioGroup } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Side } from "../../features/negotiate/answers/stance.ts";
import { LONGEST_LINE, type Playbook } from "../../features/playbook/playbook.ts";
import { suggestPlaybook } from "../../features/playbook/suggest.ts";
import { useLayout } from "../controls/layout.ts";
import { Name } from "../controls/outside-text.tsx";
import { TextField } from "../controls/text-field.tsx";
import { OTHER_PARTY } from "../shell/briefing.ts";
import { forget, useSaved, useView } from "../shell/saved-work.ts";
import { useCheck } from "../shell/store.ts";
import { PlaybookEditor } from "./playbook-editor.tsx";
import { PlaybookPicker } from "./playbook-picker.tsx";
import { usePlaybooks } from "./use-playbooks.ts";

export interface SideChoice {
  /** Empty until one is chosen. */
  readonly party: string;
  readonly playbook: Playbook;
  /** Says whether the party turned out to be one of this contract's. */
  readonly onChecked: (isKnown: boolean) => void;
}

interface SideFormProps {
  /** Under which the choices are saved. */
  readonly name: string;
  readonly earlierSide: Side | undefined;
  /** The rest of the form. */
  readonly children: (choice: SideChoice) => ReactNode;
}

export function SideForm({ name: savedAs, earlierSide, children }: SideFormProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const [{ profile }, playbooks] = [useCheck(), usePlaybooks()];
  const { parties } = profile;
  const earlier = parties.findIndex(([name]) => name === earlierSide?.sides.us[0]);
  // No side is chosen beforehand: a review for the wrong one looks just as convincing.
  const [picked, setChoice] = useSaved(
    `${savedAs}.party`,
    earlierSide ? (parties[earlier]?.[0] ?? OTHER_PARTY) : parties.length === 0 ? OTHER_PARTY : "",
  );
  const choice = picked === OTHER_PARTY || parties.some(([name]) => name === picked) ? picked : "";
  const [typed, setTyped] = useSaved(
    `${savedAs}.partyName`,
    earlier < 0 ? (earlierSide?.sides.us[0] ?? "") : "",
  );
  const [chosenId, setChosenId] = useSaved<string>(`${savedAs}.playbook`);
  const [isEditing, setIsEditing] = useView(`${savedAs}.editor`, false);
  const [isUnknown, setIsUnknown] = useState(false);

  const us =
    (choice === OTHER_PARTY ? [typed.trim()] : parties.find(([name]) => name === choice)) ?? [];
  const [party = ""] = us;
  const suggested = suggestPlaybook(playbooks.all, profile, us);
  const used =
    party === earlierSide?.sides.us[0]
      ? playbooks.all.find(({ playbook }) => playbook.name === earlierSide.playbook.name)
      : undefined;
  const chosen = playbooks.all.find(({ id }) => id === chosenId) ?? used ?? suggested;
  if (!chosen) return null;

  if (isEditing) {
    const close = (): void => {
      forget(`${savedAs}.editor`);
    };
    return (
      <PlaybookEditor
        name={`${savedAs}.editor`}
        entry={chosen}
        onCancel={close}
        onSave={(playbook) => {
          setChosenId(playbooks.save(playbook, chosen.isOwn ? chosen.id : undefined));
          close();
        }}
        onRemove={() => {
          playbooks.remove(chosen.id);
          close();
        }}
      />
    );
  }
  return (
    <div className={layout.stack}>
      <Field label={t("review.party")}>
        <RadioGroup
          value={choice}
          onChange={(_, { value }) => {
            setChoice(value);
            setChosenId(playbooks.all.find(({ id, isOwn }) => id === chosenId && isOwn)?.id);
          }}
        >
          {parties.map(([name, ...others], index) => (
            <Radio
              key={index}
              value={name}
              label={
                <>
                  <Name>{name}</Name>{" "}
                  <div className={layout.quiet}>
                    <Name>{others.join(" · ")}</Name>
                  </div>
                </>
              }
            />
          ))}
          <Radio value={OTHER_PARTY} label={t("review.someoneElse")} />
        </RadioGroup>
      </Field>
      {choice === OTHER_PARTY && (
        <TextField
          label={t("review.partyName")}
          problem={isUnknown ? t("review.unknownParty") : undefined}
          maxLength={LONGEST_LINE}
          value={typed}
          onChange={(value) => {
            setTyped(value);
            setIsUnknown(false);
          }}
        />
      )}
      <PlaybookPicker
        playbooks={playbooks}
        chosen={chosen}
        isSuggested={party !== "" && chosen === suggested}
        onChoose={setChosenId}
        onEdit={() => {
          setIsEditing(true);
        }}
      />
      {children({
        party,
        playbook: chosen.playbook,
        onChecked: (isKnown) => {
          setIsUnknown(!isKnown);
        },
      })}
    </div>
  );
}
