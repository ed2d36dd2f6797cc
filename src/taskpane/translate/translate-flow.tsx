import { Field, Select } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_CODES, type LanguageCode } from "../../core/language/language.ts";
import { DeckView } from "../cards/deck-view.tsx";
import { useDeck } from "../cards/use-deck.ts";
import { Checking } from "../controls/checking.tsx";
import { destinationOf } from "../controls/destination.ts";
import { JobButton } from "../controls/job-button.tsx";
import { LanguageOptions } from "../controls/language-options.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { AiOff } from "../edit/ai-off.tsx";
import { SelectedText } from "../edit/selected-text.tsx";
import { useJob } from "../shell/jobs.ts";
import { readAfresh } from "../shell/open-document.ts";
import { useSaved } from "../shell/saved-work.ts";
import { useAi, useSelection, useWorkspace } from "../shell/store.ts";
import { useWorked } from "../worker/use-worked.ts";
import { worker } from "../worker/worker.ts";
import { BilingualForm } from "./bilingual-form.tsx";
import { GlossaryForm } from "./glossary-form.tsx";
import { useGlossary } from "./use-glossary.ts";

export function TranslateFlow(): ReactNode {
  const selection = useSelection();
  const { snapshot, blocks } = selection;
  const { last: main } = useWorked(worker.translate.languageOfAll, [snapshot]);
  const { last: own } = useWorked(worker.translate.mainLanguageOf, [selection]);
  const { last: isBilingual } = useWorked(worker.contract.isBilingual, [snapshot]);
  if (!main || !own || isBilingual === undefined) return <Checking />;
  return (
    <TranslateForms main={main} own={blocks.length > 0 ? own : main} isBilingual={isBilingual} />
  );
}

interface TranslateFormsProps {
  /** The language of the contract, and that of the selection. */
  readonly main: LanguageCode;
  readonly own: LanguageCode;
  readonly isBilingual: boolean;
}

function TranslateForms({ main, own, isBilingual }: TranslateFormsProps): ReactNode {
  const { t } = useTranslation();
  const [layout, ai, workspace, selection] = [useLayout(), useAi(), useWorkspace(), useSelection()];
  const [job, deck] = [useJob("edit.translate.selection"), useDeck("edit.translate.deck")];
  const [chosen, choose] = useSaved<string>("edit.translate.to", "");
  const to =
    LANGUAGE_CODES.find((code) => code === chosen) ??
    LANGUAGE_CODES.find((code) => code !== main) ??
    main;
  const [forAll, forSelection] = [useGlossary({ from: main, to }), useGlossary({ from: own, to })];

  function translate(): void {
    job.start(async (signal) => {
      const outcome = await worker.translate.translateSelection(
        await readAfresh(workspace),
        forSelection.requestWith(signal),
      );
      if (outcome.kind !== "value") return outcome;
      forSelection.extend(outcome.value.glossary, false);
      deck.replace(outcome.value);
      return undefined;
    });
  }

  if (!ai) return <AiOff />;
  return (
    <div className={layout.stack}>
      <Field label={t("translate.to")}>
        <Select
          value={to}
          onChange={(_, { value }) => {
            choose(value);
          }}
        >
          <LanguageOptions />
        </Select>
      </Field>
      <GlossaryForm glossary={main === to ? forSelection : forAll} />
      <p className={layout.quiet}>{t("translate.sends", destinationOf(ai))}</p>

      <SelectedText selection={selection} />
      <p className={layout.quiet}>{t("translate.selectionAbout")}</p>
      <JobButton
        job={job}
        label={t("translate.selection")}
        progress={t("translate.working")}
        isReady={selection.blocks.length > 0 && own !== to}
        onStart={translate}
      />
      {deck.summary && <DeckView deck={deck} title={t("results.title")} />}

      <h2 className={layout.heading}>{t("translate.whole")}</h2>
      {isBilingual ? (
        <Notice intent="info">{t("translate.alreadyBilingual")}</Notice>
      ) : main === to ? (
        <Notice intent="info">{t("translate.sameLanguage")}</Notice>
      ) : (
        <BilingualForm languages={{ from: main, to }} glossary={forAll} />
      )}
    </div>
  );
}
