import { Field, Select } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { withParagraphBreaks } from "../../core/edit/wording.ts";
import { counterWith } from "../../features/negotiate/answers/counter.ts";
import { draftingSpot, editFor } from "../../features/negotiate/answers/take-back.ts";
import type { Issue } from "../../features/negotiate/changes/issues.ts";
import { rewordingOf } from "../../features/negotiate/changes/rewording.ts";
import { assess } from "../../features/negotiate/round.ts";
import { rankText } from "../../features/negotiate/wording.ts";
import { Failure } from "../../model/outcome.ts";
import { useDeck } from "../cards/use-deck.ts";
import { WordingField } from "../cards/wording-field.tsx";
import { JobButton } from "../controls/job-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Labelled } from "../review/logs.tsx";
import { runOnServer } from "../shell/backend.ts";
import { useLanguage } from "../shell/i18n.ts";
import { useJob } from "../shell/jobs.ts";
import { useSaved } from "../shell/saved-work.ts";
import { useAi } from "../shell/store.ts";
import { worker } from "../worker/worker.ts";
import { CounterCards, proposeTyped } from "./counter-cards.tsx";
import { ANSWERING, type Negotiation } from "./negotiation.ts";
import { useCountered } from "./use-drafted-counter.ts";

const OWN = -1;

interface CounterFormProps {
  readonly issue: Issue;
  readonly negotiation: Negotiation;
  /** Once it is answered, only the cards are left to see. */
  readonly isOpen: boolean;
  readonly onApplied: () => void;
}

/** Answers their change with the next fallback, or in the lawyer's own words. */
export function CounterForm({
  issue,
  negotiation,
  isOpen,
  onApplied,
}: CounterFormProps): ReactNode {
  const { t } = useTranslation();
  const { round } = negotiation;
  const name = `${ANSWERING}.${issue.id}.counter`;
  const [layout, language, ai] = [useLayout(), useLanguage(), useAi()];
  const [job, deck] = [useJob(name), useDeck(`${name}.deck`)];
  useCountered(deck, onApplied);
  const cards = <CounterCards deck={deck} negotiation={negotiation} />;
  const { side, received } = round;
  const stance = negotiation.stances.get(issue.id);
  const {
    rule: place = -1,
    standing,
    isMeasured,
  } = assess(issue, stance, round.insights[issue.id]);
  const rule = side?.playbook.rules[place];
  // With no model, code can offer a position only by changing a figure.
  const offers = rule && (ai || isMeasured) ? [rule.position, ...(rule.fallbacks ?? [])] : [];
  const bearing = round.insights[issue.id]?.bearings?.find((one) => one.rule === place);
  const next = bearing && !isMeasured ? Math.max(bearing.limit, 1) : (stance?.nextFallback ?? 1);
  const reached =
    standing?.status === "fallback"
      ? standing.fallback
      : standing?.status === "meets"
        ? 0
        : Infinity;
  // There is no point in offering what their wording already gives.
  const [aim, setAim] = useSaved(
    `${name}.aim`,
    Math.min(next, Math.max(reached - 1, 0), offers.length - 1),
  );
  const [wording, setWording] = useSaved(
    `${name}.wording`,
    draftingSpot(issue, received, negotiation.now).text,
  );
  const [remark, setRemark] = useState<"needsAi" | "alreadyMeets">();
  const offer = offers[aim];

  async function propose(signal: AbortSignal): Promise<Failure | undefined> {
    const now = await negotiation.readAgain();
    const { snapshot } = now;
    const { first, count, blocks } = draftingSpot(issue, received, now);
    setRemark(undefined);
    if (offer === undefined || !rule) {
      deck.replace(
        proposeTyped(
          snapshot,
          editFor(snapshot, first, count, withParagraphBreaks(wording.trim())),
          "lawyer",
        ),
      );
      return undefined;
    }

    const edits = await worker.negotiate.counterInCode(snapshot, blocks, side.sides, rule, aim);
    if (edits.length > 0) deck.replace(proposeTyped(snapshot, edits, "playbook"));
    else if (ai) {
      const request = counterWith(
        offer,
        side.sides.us[0] ?? "",
        rewordingOf(issue, received.snapshot).before,
      );
      const draft = await worker.negotiate.draftCounter(
        { ...request, snapshot, blocks, language },
        runOnServer,
        signal,
      );
      if (draft.kind !== "value") return draft;
      deck.replace(draft.value);
    } else setRemark(reached <= aim ? "alreadyMeets" : "needsAi");
    return undefined;
  }

  if (!isOpen) return cards;
  return (
    <div className={layout.stack}>
      {offers.length > 0 && (
        <Field
          size="small"
          label={t("negotiate.counter.offer")}
          hint={next >= offers.length ? t("negotiate.counter.noneLeft") : undefined}
        >
          <Select
            value={aim}
            onChange={(_, { value }) => {
              setAim(Number(value));
            }}
          >
            {offers.map((_, rank) => (
              <option key={rank} value={rank}>
                {rankText(rank, t)}
              </option>
            ))}
            <option value={OWN}>{t("negotiate.counter.own")}</option>
          </Select>
        </Field>
      )}
      {offer === undefined ? (
        <WordingField size="small" value={wording} onChange={setWording} />
      ) : (
        <Labelled label={rule?.title ?? ""}>{offer}</Labelled>
      )}
      <JobButton
        size="small"
        job={job}
        label={t(offer === undefined ? "negotiate.counter.preview" : "negotiate.counter.propose")}
        progress={t("negotiate.counter.drafting")}
        onStart={() => {
          job.start(propose);
        }}
      />
      {remark && <Notice intent="info">{t(`negotiate.counter.${remark}`)}</Notice>}
      {cards}
    </div>
  );
}
