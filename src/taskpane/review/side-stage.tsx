import {
  Button,
  Checkbox,
  Field,
  Input,
  Radio,
  RadioGroup,
  Textarea,
} from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MAX_INSTRUCTION_LENGTH } from "../../ai/fields.ts";
import type { AiStatus } from "../../ai/run-remotely.ts";
import type { Brief } from "../../ai/workflows/review/review.ts";
import { LONGEST_LINE, type Playbook } from "../../core/playbook/playbook.ts";
import { suggestPlaybook } from "../../core/playbook/suggest.ts";
import type { Profile } from "../../core/review/profile.ts";
import { isolated } from "../../locales/isolated.ts";
import { useLayout } from "../layout.ts";
import { PlaybookEditor } from "../playbooks/playbook-editor.tsx";
import { PlaybookPicker } from "../playbooks/playbook-picker.tsx";
import type { Playbooks } from "../playbooks/use-playbooks.ts";

export interface Choices {
  readonly party: string;
  readonly playbook: Playbook;
  readonly instructions: string;
  readonly scans: boolean;
}

interface SideStageProps {
  readonly profile: Profile;
  readonly playbooks: Playbooks;
  readonly ai: AiStatus["ai"];
  /** Of the review that there already is. */
  readonly brief?: Brief;
  /** Gives false if the party is not one of this contract's. */
  readonly onStart: (choices: Choices) => Promise<boolean>;
  readonly onError: (error: unknown) => void;
}

const OTHER = "other";

export function SideStage({
  profile,
  playbooks,
  ai,
  brief,
  onStart,
  onError,
}: SideStageProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const { parties } = profile;
  const earlier = parties.findIndex(([name]) => name === brief?.sides.us[0]);
  // No side is chosen beforehand: a review for the wrong one looks just as convincing.
  const [choice, setChoice] = useState(
    earlier >= 0 ? String(earlier) : brief || parties.length === 0 ? OTHER : "",
  );
  const [typed, setTyped] = useState(earlier < 0 ? (brief?.sides.us[0] ?? "") : "");
  const [chosenId, setChosenId] = useState<string>();
  const [instructions, setInstructions] = useState(brief?.instructions ?? "");
  const [scans, setScans] = useState(true);
  const [isEditing, setIsEditing] = useState(false);
  const [isUnknown, setIsUnknown] = useState(false);

  const us =
    (choice === OTHER ? [typed.trim()] : choice === "" ? [] : parties[Number(choice)]) ?? [];
  const [party = ""] = us;
  const suggested = suggestPlaybook(playbooks.all, profile, us);
  const used =
    party === brief?.sides.us[0]
      ? playbooks.all.find(({ playbook }) => playbook.name === brief.playbook.name)
      : undefined;
  const chosen = playbooks.all.find(({ id }) => id === chosenId) ?? used ?? suggested;
  if (!chosen) return null;

  if (isEditing) {
    const close = (): void => {
      setIsEditing(false);
    };
    return (
      <PlaybookEditor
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
              value={String(index)}
              label={
                <>
                  <bdi>{name}</bdi>{" "}
                  <div className={layout.quiet}>
                    <bdi>{others.join(" · ")}</bdi>
                  </div>
                </>
              }
            />
          ))}
          <Radio value={OTHER} label={t("review.someoneElse")} />
        </RadioGroup>
      </Field>
      {choice === OTHER && (
        <Field
          label={t("review.partyName")}
          validationMessage={isUnknown ? t("review.unknownParty") : undefined}
        >
          <Input
            dir="auto"
            maxLength={LONGEST_LINE}
            value={typed}
            onChange={(_, { value }) => {
              setTyped(value);
              setIsUnknown(false);
            }}
          />
        </Field>
      )}
      <PlaybookPicker
        playbooks={playbooks}
        chosen={chosen}
        isSuggested={party !== "" && chosen === suggested}
        onChoose={setChosenId}
        onEdit={() => {
          setIsEditing(true);
        }}
        onError={onError}
      />
      <Field
        label={t("review.instructions")}
        hint={!ai && instructions ? t("review.instructionsUnused") : undefined}
      >
        <Textarea
          dir={instructions ? "auto" : undefined}
          rows={2}
          resize="vertical"
          maxLength={MAX_INSTRUCTION_LENGTH}
          placeholder={t("review.instructionsExample")}
          value={instructions}
          onChange={(_, { value }) => {
            setInstructions(value);
          }}
        />
      </Field>
      {ai && (
        <Checkbox
          label={t("review.scan")}
          checked={scans}
          onChange={(_, { checked }) => {
            setScans(checked === true);
          }}
        />
      )}
      <p className={layout.quiet}>
        {ai
          ? t("review.sends", { model: isolated(ai.model), host: isolated(ai.host) })
          : t("review.offline")}{" "}
        {brief && t("review.replace")}
      </p>
      <Button
        appearance="primary"
        disabledFocusable={party === ""}
        onClick={() => {
          onStart({
            party,
            playbook: chosen.playbook,
            instructions: instructions.trim(),
            scans,
          }).then((isKnown) => {
            setIsUnknown(!isKnown);
          }, onError);
        }}
      >
        {t(brief ? "review.again" : "review.start")}
      </Button>
    </div>
  );
}
