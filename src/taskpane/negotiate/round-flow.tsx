import { Button } from "@fluentui/react-components";
import {
  lazy,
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
import { changesIn } from "../../core/negotiate/changes.ts";
import { writtenIn } from "../../core/negotiate/round.ts";
import { stancesOf, type Stance } from "../../core/negotiate/stance.ts";
import { issuesReport } from "../../reports/issues-report.ts";
import { Checking } from "../checking.tsx";
import { useLanguage } from "../i18n.ts";
import { Kept } from "../kept.tsx";
import { useLayout } from "../layout.ts";
import { Notice } from "../notice.tsx";
import { ReportButtons } from "../report-buttons.tsx";
import { newKey, openWork } from "../saved-work.ts";
import { returnTo, Stages } from "../stages.tsx";
import { useSaved } from "../use-saved.ts";
import type { Desk } from "./desk.ts";
import type { NegotiateProps } from "./negotiate-flow.tsx";
import { ReceiveStage, type Setup } from "./receive-stage.tsx";
import { RespondStage } from "./respond-stage.tsx";
import { bestRound, isSameRound, roundAfter, SAVED_ROUND_VERSION } from "./saved-round.ts";

const STAGES = ["receive", "respond", "rehearse", "send", "report"] as const;
type Stage = (typeof STAGES)[number];

const RehearseStage = lazy(async () => ({
  default: (await import("./rehearse-stage.tsx")).RehearseStage,
}));
const SendStage = lazy(async () => ({ default: (await import("./send-stage.tsx")).SendStage }));

export function RoundFlow({
  workspace,
  selection: { snapshot },
  ai,
  partition,
  profile,
  isShown,
  markup,
  onError,
}: NegotiateProps & { readonly markup: MarkupHost }): ReactNode {
  const { t } = useTranslation();
  const [layout, language] = [useLayout(), useLanguage()];
  const store = useMemo(
    () => openWork(partition, "rounds", SAVED_ROUND_VERSION, bestRound),
    [partition],
  );
  const { saved, setSaved, isUnsaved } = useSaved(store, snapshot, onError);
  const [now, setNow] = useState<Markup>();
  /** Undefined until it is known whether the saved round is the one for this file. */
  const [isResumed, setIsResumed] = useState<boolean>();
  const [opened, setOpened] = useState<Stage>("respond");
  const top = useRef<HTMLElement>(null);

  const readAgain = useCallback(async (): Promise<Markup> => {
    const fresh = await markup.read();
    setNow(fresh);
    return fresh;
  }, [markup]);
  const catchUp = useEffectEvent((): void => {
    if (now?.snapshot !== snapshot) markup.read().then(setNow, onError);
  });
  useEffect(() => {
    if (isShown) catchUp();
  }, [isShown, snapshot]);
  if (isResumed === undefined && now && saved !== undefined)
    setIsResumed(saved !== null && isSameRound(saved, now));

  const round = isResumed ? saved : null;
  const { received, sent, ours, side, unanswered, standing } = round ?? {};
  const changes = useMemo(
    () => received && ours && changesIn({ received, sent, ours, unanswered, standing }),
    [received, sent, ours, unanswered, standing],
  );
  const stances = useMemo(
    () =>
      received && changes && side
        ? stancesOf(received.snapshot, changes, side)
        : new Map<string, Stance>(),
    [received, changes, side],
  );
  if (!now || isResumed === undefined) return <Checking />;

  const update: Desk["update"] = (change) => {
    setSaved((last) => (last && last.key === round?.key ? change(last) : last));
  };
  const desk: Desk | undefined =
    round && changes
      ? {
          ...{ workspace, ai, onError, round, changes, stances, now, readAgain, update },
          writtenForThem: writtenIn(round),
          table: { host: workspace.host, markup, received: round.received },
          answer(id, change) {
            update((last) => ({
              ...last,
              answers: { ...last.answers, [id]: change(last.answers[id] ?? {}) },
            }));
          },
        }
      : undefined;
  const stage = desk ? opened : "receive";
  const next = stage === "receive" ? undefined : STAGES[STAGES.indexOf(stage) + 1];

  function open(wanted: Stage): void {
    setOpened(wanted);
    returnTo(top.current);
  }
  function resume(): void {
    setIsResumed(true);
    open("respond");
  }
  function start(setup: Setup, arrived: Markup): void {
    if (round)
      update((last) => ({
        ...last,
        ...setup,
        unanswered: setup.sent === last.sent ? last.unanswered : undefined,
        insights: setup.side?.playbook === last.side?.playbook ? last.insights : {},
      }));
    else {
      if (saved) store.remove(saved).catch(console.warn);
      setSaved({
        version: SAVED_ROUND_VERSION,
        key: newKey(arrived.snapshot),
        ...roundAfter(saved ?? undefined, { ...setup, received: arrived }),
        side: setup.side,
      });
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
        furthest={desk ? "report" : "receive"}
        onOpen={open}
      />
      {isUnsaved && <Notice intent="warning">{t("negotiate.notSaved")}</Notice>}
      <div hidden={stage !== "receive"}>
        <ReceiveStage
          key={`${saved?.key[0] ?? ""} ${String(isResumed)}`}
          {...{ now, readAgain, profile, partition, onError }}
          saved={saved ?? undefined}
          isResumed={isResumed}
          onStart={start}
          onResume={resume}
          onRestart={() => {
            setIsResumed(false);
          }}
        />
      </div>
      {desk && (
        <div key={desk.round.key[0]}>
          <div hidden={stage !== "respond"}>
            <RespondStage desk={desk} />
          </div>
          <Kept isShown={stage === "rehearse"}>
            <RehearseStage desk={desk} />
          </Kept>
          <Kept isShown={stage === "send"}>{stage === "send" && <SendStage desk={desk} />}</Kept>
          {stage === "report" && (
            <div className={layout.stack}>
              <h2 className={layout.heading}>{t("negotiate.list.title")}</h2>
              <p className={layout.prose}>{t("negotiate.list.about")}</p>
              <ReportButtons
                makeReport={() =>
                  issuesReport(desk.round, desk.changes, stances, now, new Date(), language)
                }
                onError={onError}
              />
            </div>
          )}
        </div>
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
