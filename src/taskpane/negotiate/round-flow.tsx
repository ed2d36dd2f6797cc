import { Button } from "@fluentui/react-components";
import {
  lazy,
  Suspense,
  useCallback,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from "react";
import { useTranslation } from "react-i18next";
import type { Markup, MarkupHost } from "../../core/document/markup.ts";
import { NO_ADVICE } from "../../features/negotiate/advice/advice.ts";
import { useCommentsForThem } from "../cards/use-deck.ts";
import { Checking } from "../controls/checking.tsx";
import { useLayout } from "../controls/layout.ts";
import { ReportButtons } from "../controls/report-buttons.tsx";
import { returnTo, Stages } from "../controls/stages.tsx";
import { useLanguage } from "../shell/i18n.ts";
import { fail } from "../shell/jobs.ts";
import { forget, useSaved, useView } from "../shell/saved-work.ts";
import { useSnapshot, useWorkspace } from "../shell/store.ts";
import { useWorked } from "../worker/use-worked.ts";
import { worker } from "../worker/worker.ts";
import { ADVISING, ANSWERING, type Negotiation } from "./negotiation.ts";
import { ReceiveStage, type Setup } from "./receive-stage.tsx";
import { RespondStage } from "./respond-stage.tsx";
import type { SavedRound } from "./saved-round.ts";

const STAGES = ["receive", "respond", "rehearse", "send", "report"] as const;
type Stage = (typeof STAGES)[number];

const RehearseStage = lazy(async () => ({
  default: (await import("../rehearse/rehearse-stage.tsx")).RehearseStage,
}));
const SendStage = lazy(async () => ({ default: (await import("./send-stage.tsx")).SendStage }));

const RECEIVING = "negotiate.receiving";

/** Whether a round's advice still holds with these choices. */
function holdsFor(round: Setup, setup: Setup): boolean {
  const keyOf = ({ ours, side, instructions = "", sendsAll = true }: Setup): string =>
    JSON.stringify([ours, side, instructions, sendsAll]);
  return round.sent === setup.sent && keyOf(round) === keyOf(setup);
}

export function RoundFlow({
  isShown,
  markup,
}: {
  readonly isShown: boolean;
  readonly markup: MarkupHost;
}): ReactNode {
  const { t } = useTranslation();
  const [layout, language] = [useLayout(), useLanguage()];
  const [{ host }, snapshot] = [useWorkspace(), useSnapshot()];
  const [saved, setSaved] = useSaved<SavedRound>("negotiate.round");
  const [onCards] = useCommentsForThem();
  const [now, setNow] = useState<Markup>();
  /** Undefined until it is known whether the saved round is the one for this file. */
  const [isThisRound, setIsThisRound] = useState<boolean>();
  const [isRestarting, setIsRestarting] = useView(`${RECEIVING}.restart`, false);
  const [opened, setOpened] = useView<Stage>("negotiate.stage", "respond");
  const top = useRef<HTMLElement>(null);

  const readAgain = useCallback(async (): Promise<Markup> => {
    const fresh = await markup.read();
    setNow(fresh);
    return fresh;
  }, [markup]);
  const catchUp = useEffectEvent((): void => {
    if (now?.snapshot !== snapshot) markup.read().then(setNow, fail);
  });
  useEffect(() => {
    if (isShown) catchUp();
  }, [isShown, snapshot]);
  const isUnknown = isThisRound === undefined && now !== undefined;
  const { now: isSame } = useWorked(
    worker.negotiate.isSameRound,
    isUnknown && saved ? [saved, now] : undefined,
  );
  if (isUnknown && (!saved || isSame !== undefined)) setIsThisRound(isSame === true);

  const isResumed = isThisRound === true && !isRestarting;
  const round = useMemo(
    () =>
      isResumed && saved
        ? { ...saved, written: [...(saved.written ?? []), ...onCards] }
        : undefined,
    [isResumed, saved, onCards],
  );
  const { now: analysis } = useWorked(
    worker.negotiate.analyse,
    round && [
      round.received,
      round.sent,
      round.ours,
      round.unanswered,
      round.standing,
      round.side,
      round.history,
    ],
  );
  if (!now || isThisRound === undefined || (round && !analysis)) return <Checking />;

  const update: Negotiation["update"] = (change) => {
    setSaved((last) => (last && last.received === round?.received ? change(last) : last));
  };
  const negotiation: Negotiation | undefined =
    round && analysis
      ? {
          ...analysis,
          ...{ round, now, readAgain, update },
          returned: { host, markup, received: round.received },
          answer(id, change) {
            update((last) => ({
              ...last,
              answers: { ...last.answers, [id]: change(last.answers[id] ?? {}) },
            }));
          },
        }
      : undefined;
  const stage = negotiation ? opened : "receive";
  const next = stage === "receive" ? undefined : STAGES[STAGES.indexOf(stage) + 1];

  function open(wanted: Stage): void {
    setOpened(wanted);
    returnTo(top.current);
  }
  function resume(): void {
    forget(RECEIVING);
    setIsThisRound(true);
    open("respond");
  }
  async function start(setup: Setup, arrived: Markup): Promise<void> {
    if (round) {
      const holds = holdsFor(round, setup);
      if (!holds) forget(ADVISING);
      update((last) => ({
        ...last,
        ...setup,
        ...(!holds && NO_ADVICE),
        unanswered: setup.sent === last.sent ? last.unanswered : undefined,
      }));
    } else {
      const { sent, ours } = setup;
      const fresh = await worker.negotiate.roundAfter(saved, { sent, ours, received: arrived });
      forget(ANSWERING);
      setSaved({ ...fresh, ...setup });
    }
    resume();
  }

  return (
    <div className={layout.stack}>
      <Stages
        ref={top}
        label={t("negotiate.stages")}
        stages={STAGES}
        nameOf={(one) => t(`negotiate.stage.${one}`)}
        stage={stage}
        furthest={negotiation ? "report" : "receive"}
        onOpen={open}
      />

      {stage === "receive" && (
        <ReceiveStage
          key={String(isResumed)}
          name={RECEIVING}
          {...{ now, readAgain, saved, isResumed }}
          onStart={start}
          onResume={resume}
          onRestart={() => {
            forget(RECEIVING);
            setIsRestarting(true);
          }}
        />
      )}
      {negotiation && (
        <Suspense fallback={<Checking />}>
          {stage === "respond" && <RespondStage negotiation={negotiation} />}
          {stage === "rehearse" && <RehearseStage negotiation={negotiation} />}
          {stage === "send" && <SendStage negotiation={negotiation} />}
          {stage === "report" && (
            <div className={layout.stack}>
              <h2 className={layout.heading}>{t("negotiate.list.title")}</h2>
              <p className={layout.prose}>{t("negotiate.list.about")}</p>
              <ReportButtons
                makeReport={() =>
                  worker.negotiate.issuesReport(
                    negotiation.round,
                    negotiation.changes,
                    negotiation.stances,
                    now,
                    new Date(),
                    language,
                  )
                }
              />
            </div>
          )}
        </Suspense>
      )}
      {next && (
        <Button
          onClick={() => {
            open(next);
          }}
        >
          {t("review.next", { stage: t(`negotiate.stage.${next}`) })}
        </Button>
      )}
    </div>
  );
}
