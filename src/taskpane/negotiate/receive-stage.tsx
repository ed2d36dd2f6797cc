import { Button, Checkbox } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Markup } from "../../core/document/markup.ts";
import { LANGUAGES } from "../../core/language/language.ts";
import { authorsOf, isAnonymous } from "../../features/negotiate/changes/this-round.ts";
import type { Round } from "../../features/negotiate/round.ts";
import { Checking } from "../controls/checking.tsx";
import { InstructionField } from "../controls/instruction-field.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Name } from "../controls/outside-text.tsx";
import { SideForm, type SideChoice } from "../playbook/side-form.tsx";
import { useLanguage } from "../shell/i18n.ts";
import { useJob } from "../shell/jobs.ts";
import { useSaved } from "../shell/saved-work.ts";
import { useAi } from "../shell/store.ts";
import { useWorked } from "../worker/use-worked.ts";
import { worker } from "../worker/worker.ts";
import { FileField } from "./file-field.tsx";
import type { SavedRound } from "./saved-round.ts";

export type Setup = Pick<Round, "ours" | "sent" | "side" | "instructions" | "sendsAll">;

interface Sent {
  readonly markup: Markup;
  readonly name: string;
}

interface ReceiveStageProps {
  /** Under which the choices are saved. */
  readonly name: string;
  readonly now: Markup;
  readonly readAgain: () => Promise<Markup>;

  /** This round if it is resumed, and otherwise the one before. */
  readonly saved: SavedRound | undefined;
  readonly isResumed: boolean;
  readonly onStart: (setup: Setup, arrived: Markup) => Promise<void>;
  readonly onResume: () => void;
  readonly onRestart: () => void;
}

export function ReceiveStage(props: ReceiveStageProps): ReactNode {
  const { saved, now, isResumed } = props;
  const [before] = useState(saved && !isResumed ? ([saved, now] as const) : undefined);
  const { now: handedOn } = useWorked(worker.negotiate.handedOn, before && [...before]);
  return before && !handedOn ? <Checking /> : <ReceiveForm {...props} handedOn={handedOn} />;
}

function ReceiveForm({
  handedOn,
  name: savedAs,
  now,
  readAgain,
  saved,
  isResumed,
  onStart,
  onResume,
  onRestart,
}: ReceiveStageProps & { readonly handedOn?: Pick<Round, "ours" | "sent"> }): ReactNode {
  const { t } = useTranslation();
  const [layout, language, ai] = [useLayout(), useLanguage(), useAi()];
  const job = useJob("negotiate.start");

  const current = isResumed ? saved : undefined;
  const [ours, setOurs] = useSaved(`${savedAs}.ours`, (current ?? handedOn)?.ours ?? []);
  const [chosen, setSent] = useSaved<Sent | "none">(`${savedAs}.sent`);
  // What the client told us for the review still holds when the answer comes.
  const [[reviewed], [reviewedWhole]] = [
    useSaved("review.instructions", ""),
    useSaved("review.sendsAll", true),
  ];
  const [instructions, setInstructions] = useSaved(
    `${savedAs}.instructions`,
    saved?.instructions ?? reviewed,
  );
  const [sendsAll, setSendsAll] = useSaved(`${savedAs}.sendsAll`, saved?.sendsAll ?? reviewedWhole);
  const [offered] = useState((): Sent | undefined => {
    if (current) return current.sent && { markup: current.sent, name: t("negotiate.sentKept") };
    const markup = handedOn?.sent;
    if (markup && markup === saved?.sent) return { markup, name: t("negotiate.sentKept") };
    const { date = "" } = saved?.outgoing ?? {};
    return (
      markup && {
        markup,
        name: t("negotiate.sentOn", {
          date: new Date(date).toLocaleDateString(LANGUAGES[language].dateLocale, {
            dateStyle: "long",
          }),
        }),
      }
    );
  });
  const sent = chosen === "none" ? undefined : (chosen ?? offered);
  const received = current?.received ?? now;
  const authors = authorsOf(received);
  const named = authors.filter(({ name }) => !isAnonymous(name));

  async function takeSent(bytes: Uint8Array, name: string): Promise<string | undefined> {
    const markup = await worker.negotiate.markupOfFile(bytes);
    if (await worker.negotiate.isOtherContract({ received, sent: markup, ours }))
      return t("negotiate.otherContract");
    setSent({ markup, name });
    return undefined;
  }
  async function start({ party, playbook, onChecked }: SideChoice): Promise<void> {
    const arrived = current?.received ?? (await readAgain());
    const sides = party === "" ? undefined : await worker.contract.sidesIn(arrived.snapshot, party);
    onChecked(party === "" || sides !== undefined);
    if (party === "" || sides)
      await onStart(
        {
          ours,
          sent: sent?.markup,
          side: sides && { sides, playbook },
          instructions: instructions.trim(),
          sendsAll,
        },
        arrived,
      );
  }

  return (
    <div className={layout.stack}>
      {authors.length === 0 && <Notice intent="info">{t("negotiate.noMarkup")}</Notice>}
      {named.length < authors.length && !sent && (
        <Notice intent="warning">{t("negotiate.anonymous")}</Notice>
      )}
      {named.length > 0 && (
        <div role="group" aria-label={t("negotiate.ours")}>
          <p className={layout.prose}>{t("negotiate.ours")}</p>
          {named.map(({ name, ...counts }) => (
            <div key={name}>
              <Checkbox
                checked={ours.includes(name)}
                label={
                  <>
                    <Name>{name}</Name>{" "}
                    <div className={layout.quiet}>{t("negotiate.authorCounts", counts)}</div>
                  </>
                }
                onChange={(_, { checked }) => {
                  setOurs(checked ? [...ours, name] : ours.filter((one) => one !== name));
                }}
              />
            </div>
          ))}
        </div>
      )}
      <FileField
        label={t("negotiate.sent")}
        hint={t("negotiate.sentWhy")}
        chosen={sent?.name}
        onFile={takeSent}
        onRemove={() => {
          setSent("none");
        }}
      />
      <SideForm name={`${savedAs}.side`} earlierSide={saved?.side}>
        {(choice) => (
          <>
            {choice.party === "" && <p className={layout.quiet}>{t("negotiate.sideOptional")}</p>}
            {ai && choice.party !== "" && (
              <>
                <InstructionField
                  label={t("review.instructions")}
                  placeholder={t("review.instructionsExample")}
                  value={instructions}
                  onChange={setInstructions}
                />
                <Checkbox
                  label={t("negotiate.sendsAll")}
                  checked={sendsAll}
                  onChange={(_, { checked }) => {
                    setSendsAll(checked === true);
                  }}
                />
              </>
            )}
            <Button
              appearance="primary"
              disabledFocusable={job.isRunning}
              onClick={() => {
                job.start(() => start(choice));
              }}
            >
              {t(current ? "negotiate.update" : "negotiate.start")}
            </Button>
          </>
        )}
      </SideForm>
      {saved && (
        <div className={layout.tight}>
          <Button size="small" appearance="subtle" onClick={current ? onRestart : onResume}>
            {t(current ? "negotiate.restart" : "negotiate.resume")}
          </Button>
          {!current && <p className={layout.quiet}>{t("negotiate.restartWhy")}</p>}
        </div>
      )}
    </div>
  );
}
