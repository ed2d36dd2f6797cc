import { Checkbox, Field, Select } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { effectLines, placeText } from "../../features/negotiate/wording.ts";
import { readNotes } from "../../features/rehearse/notes.ts";
import { callsFor, type Script } from "../../features/rehearse/rehearsal.ts";
import { LONGEST_NOTES, MOST_ASKS, MOST_PEOPLE } from "../../features/rehearse/roles/fields.ts";
import { VARIETIES } from "../../features/rehearse/varieties.ts";
import { isolated } from "../../locales/isolated.ts";
import type { Failure } from "../../model/outcome.ts";
import { Checking } from "../controls/checking.tsx";
import { destinationOf } from "../controls/destination.ts";
import { InstructionField } from "../controls/instruction-field.tsx";
import { JobButton } from "../controls/job-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Name } from "../controls/outside-text.tsx";
import { FileField } from "../negotiate/file-field.tsx";
import { ANSWERING, type Negotiation } from "../negotiate/negotiation.ts";
import { runOnServer } from "../shell/backend.ts";
import { useLanguage } from "../shell/i18n.ts";
import { useJob } from "../shell/jobs.ts";
import { useSaved } from "../shell/saved-work.ts";
import { useAi } from "../shell/store.ts";
import { useWorked } from "../worker/use-worked.ts";
import { worker } from "../worker/worker.ts";
import { RehearsalView, type Rehearsed } from "./rehearsal-view.tsx";

type Choices = Pick<Script, "description" | "hopes" | "notes" | "people" | "variety"> & {
  readonly notesName?: string;
};

const REHEARSAL = `${ANSWERING}.rehearsal`;

/** An interview that was waiting when the pane closed is no longer on its way. */
function stopped({ rehearsal, ...rest }: Rehearsed): Rehearsed {
  const transcripts = rehearsal.transcripts.map((one) =>
    one.gap === "waiting" ? { ...one, gap: "cancelled" as const } : one,
  );
  return { ...rest, rehearsal: { ...rehearsal, transcripts } };
}

export function RehearseStage({ negotiation }: { readonly negotiation: Negotiation }): ReactNode {
  const { t } = useTranslation();
  const { round, now } = negotiation;
  const [layout, language, ai, job] = [useLayout(), useLanguage(), useAi(), useJob(REHEARSAL)];
  const [choices, setChoices] = useSaved<Choices>("negotiate.counterparty", {
    description: "",
    hopes: "",
    notes: "",
    people: 3,
    variety: "mixed",
  });
  const [leftOut, setLeftOut] = useSaved<readonly string[]>(`${REHEARSAL}.leftOut`, []);
  const [saved, setRehearsed] = useSaved<Rehearsed>(REHEARSAL);
  const rehearsed = saved && !job.isRunning ? stopped(saved) : saved;
  const { now: current, last: found } = useWorked(worker.rehearse.asksIn, [
    round.ours,
    round.received,
    now,
  ]);
  const { side } = round;
  if (!ai || !side)
    return <Notice intent="info">{t(ai ? "rehearse.needsSide" : "rehearse.needsAi")}</Notice>;
  if (!found) return <Checking />;
  const { ours, all } = found;
  if (all.length === 0 && !rehearsed) return <Notice intent="info">{t("rehearse.noAsks")}</Notice>;

  const asks = all.filter(({ id }) => !leftOut.includes(id)).slice(0, MOST_ASKS);
  const choose = (change: Partial<Choices>): void => {
    setChoices((last) => ({ ...last, ...change }));
  };
  const start = async (
    signal: AbortSignal,
    isWanted: () => boolean,
  ): Promise<Failure | undefined> => {
    setRehearsed(undefined);
    const material = await worker.rehearse.materialFor(now, ours, asks, side);
    const outcome = await worker.rehearse.perform(
      { ...choices, ...material, language },
      runOnServer,
      { concurrency: ai.concurrency, signal },
      (rehearsal, calls) => {
        if (isWanted()) setRehearsed({ rehearsal, asks, markup: now, calls });
      },
    );
    return outcome.kind === "value" ? undefined : outcome;
  };
  async function takeNotes(bytes: Uint8Array, notesName: string): Promise<string | undefined> {
    const notes = /\.docx$/i.test(notesName)
      ? (await worker.negotiate.markupOfFile(bytes)).snapshot.blocks
          .map(({ text }) => text)
          .join("\n")
      : readNotes(bytes);
    if (notes === undefined) return t("rehearse.notesNotText");
    if (notes.length > LONGEST_NOTES) return t("rehearse.notesTooLong", { count: LONGEST_NOTES });
    choose({ notes, notesName });
    return undefined;
  }
  const prose = (name: "description" | "hopes"): ReactNode => (
    <InstructionField
      label={t(`rehearse.${name}`)}
      hint={t(`rehearse.${name}Why`)}
      value={choices[name]}
      onChange={(value) => {
        choose({ [name]: value });
      }}
    />
  );
  const { transcripts } = rehearsed?.rehearsal ?? {};

  return (
    <div className={layout.stack}>
      <Notice intent="info">{t("rehearse.simulation")}</Notice>
      <div role="group" aria-label={t("rehearse.asks", { count: MOST_ASKS })}>
        <p className={layout.prose}>{t("rehearse.asks", { count: MOST_ASKS })}</p>
        {all.map((ask) => (
          <div key={ask.id}>
            <Checkbox
              checked={asks.includes(ask)}
              label={
                <>
                  <Name>{placeText(ask.place, t)}</Name>{" "}
                  <div className={layout.quiet}>
                    {effectLines(ask, t, isolated)[0] ?? <Name>{ask.place.heading}</Name>}
                  </div>
                </>
              }
              onChange={(_, { checked }) => {
                setLeftOut(checked ? leftOut.filter((id) => id !== ask.id) : [...leftOut, ask.id]);
              }}
            />
          </div>
        ))}
      </div>
      {prose("description")}
      <FileField
        label={t("rehearse.notes")}
        accept=".txt,.md,.docx"
        chosen={choices.notesName}
        onFile={takeNotes}
        onRemove={() => {
          choose({ notes: "", notesName: undefined });
        }}
      />
      {prose("hopes")}
      <div className={layout.row}>
        <Field label={t("rehearse.people")}>
          <Select
            value={choices.people}
            onChange={(_, { value }) => {
              choose({ people: Number(value) });
            }}
          >
            {Array.from({ length: MOST_PEOPLE }, (_, index) => (
              <option key={index} value={index + 1}>
                {t("check.count", { count: index + 1 })}
              </option>
            ))}
          </Select>
        </Field>
        <Field label={t("rehearse.variety")}>
          <Select
            value={choices.variety}
            onChange={(_, { value }) => {
              choose({ variety: VARIETIES.find((one) => one === value) });
            }}
          >
            {VARIETIES.map((one) => (
              <option key={one} value={one}>
                {t(`rehearse.varieties.${one}`)}
              </option>
            ))}
          </Select>
        </Field>
      </div>
      <p className={layout.quiet}>
        {t("rehearse.calls", {
          ...callsFor(choices.people, asks.length),
          ...destinationOf(ai),
        })}
      </p>
      <JobButton
        job={job}
        label={t("rehearse.start")}
        progress={
          transcripts
            ? t("rehearse.interviewing", {
                done: transcripts.filter(({ gap }) => gap !== "waiting").length,
                total: transcripts.length,
              })
            : t("rehearse.casting")
        }
        isReady={asks.length > 0 && current !== undefined}
        onStart={() => {
          job.start(start);
        }}
      />

      {rehearsed && <RehearsalView rehearsed={rehearsed} negotiation={negotiation} />}
    </div>
  );
}
