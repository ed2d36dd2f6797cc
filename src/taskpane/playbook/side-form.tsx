import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Place } from "../../core/language/countries.ts";
import type { Side } from "../../features/negotiate/answers/stance.ts";
import { countriesOf, inCountry } from "../../features/playbook/country.ts";
import type { Playbook } from "../../features/playbook/playbook.ts";
import { suggestPlaybook } from "../../features/playbook/suggest.ts";
import { ClientField } from "../check/client-field.tsx";
import { useClient } from "../check/use-client.ts";
import { Checking } from "../controls/checking.tsx";
import { useLayout } from "../controls/layout.ts";
import { OTHER_PARTY } from "../shell/briefing.ts";
import { forget, useSaved, useView } from "../shell/saved-work.ts";
import { useCheck } from "../shell/store.ts";
import { useWorked } from "../worker/use-worked.ts";
import { worker } from "../worker/worker.ts";
import { Choice } from "./choice.tsx";
import { NewPlaybook } from "./new-playbook.tsx";
import { PlaybookEditor } from "./playbook-editor.tsx";
import { PlaybookPicker } from "./playbook-picker.tsx";
import { useChosenPapers } from "./use-papers.ts";
import { usePlaceName } from "./use-place-name.ts";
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
  const { profile, snapshot } = useCheck();
  const playbooks = usePlaybooks();
  // Older saved work has a choice for each flow.
  const [[picked], [typed]] = [
    useSaved<string>(`${savedAs}.party`),
    useSaved<string>(`${savedAs}.partyName`),
  ];
  const client = useClient((picked === OTHER_PARTY ? typed : picked) ?? earlierSide?.sides.us[0]);
  const [chosenId, setChosenId] = useSaved<string>(`${savedAs}.playbook`);
  const [isEditing, setIsEditing] = useView(`${savedAs}.editor`, false);
  const [isCreating, setIsCreating] = useView(`${savedAs}.editor.creating`, false);
  const [unsaved, setUnsaved] = useSaved<Playbook>(`${savedAs}.editor.unsaved`);
  const memos = useChosenPapers(`${savedAs}.editor.memos`);
  const [isUnknown, setIsUnknown] = useState(false);
  const { last: setting } = useWorked(worker.contract.settingIn, [snapshot]);
  const placeName = usePlaceName();
  const [chosenPlace, setChosenPlace] = useSaved<Place>("playbook.country");

  if (!setting || playbooks.all.length === 0) return <Checking />;
  const us = client.names;
  const [party = ""] = us;
  const suggested = suggestPlaybook(playbooks.all, { ...profile, ...setting }, us);
  const used =
    party === earlierSide?.sides.us[0]
      ? playbooks.all.find(({ playbook }) => playbook.name === earlierSide.playbook.name)
      : undefined;
  const chosen = playbooks.all.find(({ id }) => id === chosenId) ?? used ?? suggested;
  if (!chosen) return null;
  const [countries, place] = [countriesOf(chosen.playbook), chosenPlace ?? setting.country];
  const country = countries.find((one) => one === place);

  const close = (): void => {
    forget(`${savedAs}.editor`);
  };
  const save = (playbook: Playbook, id?: string): void => {
    setChosenId(playbooks.save(playbook, id));
    close();
  };
  const editor = { name: `${savedAs}.editor`, onCancel: close };
  if (unsaved)
    return (
      <PlaybookEditor {...editor} playbook={unsaved} twinOf={playbooks.twinOf} onSave={save} />
    );
  if (isCreating) return <NewPlaybook {...editor} memos={memos} onMade={setUnsaved} />;
  if (isEditing && !chosen.isOwn) {
    const copy = { ...chosen.playbook, name: t("playbook.copyOf", { name: chosen.playbook.name }) };
    return <PlaybookEditor {...editor} playbook={copy} onSave={save} />;
  }
  if (isEditing)
    return (
      <PlaybookEditor
        {...editor}
        playbook={chosen.playbook}
        onSave={(playbook) => {
          save(playbook, chosen.id);
        }}
        onRemove={() => {
          playbooks.remove(chosen.id);
          close();
        }}
      />
    );
  return (
    <div className={layout.stack}>
      <ClientField
        client={client}
        problem={isUnknown ? t("review.unknownParty") : undefined}
        onChange={() => {
          setIsUnknown(false);
          setChosenId(playbooks.all.find(({ id, isOwn }) => id === chosenId && isOwn)?.id);
        }}
      />
      <PlaybookPicker
        playbooks={playbooks}
        chosen={chosen}
        isSuggested={party !== "" && chosen === suggested}
        onChoose={setChosenId}
        onEdit={() => {
          setIsEditing(true);
        }}
        onCreate={(memo) => {
          setIsCreating(true);
          if (memo) memos.add([memo]);
        }}
        onClash={setUnsaved}
      />
      {countries.length > 0 && (
        <Choice
          label={t("playbook.country")}
          size="medium"
          hint={
            country
              ? chosenPlace
                ? undefined
                : t("playbook.countryShown")
              : t(place ? "playbook.countryNone" : "playbook.countryUnclear")
          }
          none={placeName("other")}
          value={country}
          values={countries}
          nameOf={placeName}
          onChange={(one) => {
            setChosenPlace(one ?? "other");
          }}
        />
      )}
      {children({
        party,
        playbook: inCountry(chosen.playbook, country),
        onChecked: (isKnown) => {
          setIsUnknown(!isKnown);
        },
      })}
    </div>
  );
}
