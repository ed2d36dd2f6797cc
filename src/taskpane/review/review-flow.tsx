import { Button } from "@fluentui/react-components";
import { useEffect, useEffectEvent, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { inCountry } from "../../features/playbook/country.ts";
import { suggestPlaybook } from "../../features/playbook/suggest.ts";
import { Checking } from "../controls/checking.tsx";
import { useLayout } from "../controls/layout.ts";
import { returnTo, Stages } from "../controls/stages.tsx";
import { usePlaybooks } from "../playbook/use-playbooks.ts";
import { briefing } from "../shell/briefing.ts";
import { useLanguage } from "../shell/i18n.ts";
import { attempt } from "../shell/jobs.ts";
import { readAfresh } from "../shell/open-document.ts";
import { useView } from "../shell/saved-work.ts";
import { useAi, useCheck, usePane, useWorkspace } from "../shell/store.ts";
import { Unreachable } from "../shell/unreachable.tsx";
import { worker } from "../worker/worker.ts";
import { ReviewResults } from "./review-results.tsx";
import { SideStage, type Choices } from "./side-stage.tsx";
import { STAGES, type Stage } from "./stages.ts";
import { useReview } from "./use-review.ts";

export function ReviewFlow({ isShown }: { readonly isShown: boolean }): ReactNode {
  const { t } = useTranslation();
  const [layout, language, workspace, ai] = [useLayout(), useLanguage(), useWorkspace(), useAi()];
  const { profile, snapshot } = useCheck();
  const status = usePane(({ server }) => server);
  const playbooks = usePlaybooks();
  const state = useReview();
  const { review } = state;
  const [opened, setOpened] = useView<Stage>("review.stage");
  const top = useRef<HTMLElement>(null);
  const stage = review
    ? review.sides || opened === "side"
      ? (opened ?? "risks")
      : "summary"
    : "side";
  const next = review?.sides && stage !== "side" ? STAGES[STAGES.indexOf(stage) + 1] : undefined;

  /** With a model, a party that code does not know is left for the model to find. */
  async function begin(reviewed: Snapshot, choices: Choices): Promise<boolean> {
    const isKnown =
      ai !== null || (await worker.contract.sidesIn(reviewed, choices.client)) !== undefined;
    if (isKnown)
      state.start(reviewed, { ...choices, language, confirmed: [], sources: briefing().sources });
    return isKnown;
  }
  function open(wanted: Stage): void {
    setOpened(wanted);
    returnTo(top.current);
  }

  // With no model nothing is sent, so a sample can show its review unasked.
  const showsSample =
    workspace.address.isSample === true &&
    !review &&
    playbooks.isRead &&
    opened === undefined &&
    typeof status === "object" &&
    !ai;
  const reviewSample = useEffectEvent((): void => {
    const us = profile.parties.at(-1) ?? [];
    const playbook = suggestPlaybook(playbooks.all, profile, us)?.playbook;
    setOpened("risks");
    if (playbook)
      attempt(
        begin(snapshot, {
          client: us[0] ?? "",
          playbook: inCountry(playbook),
          instructions: "",
          sendsAll: true,
        }),
      );
  });
  useEffect(() => {
    if (showsSample) reviewSample();
  }, [showsSample]);

  if (status === "asking") return <Checking />;
  return (
    <div className={layout.stack}>
      <Stages
        ref={top}
        label={t("review.stages")}
        stages={STAGES}
        nameOf={(one) => t(`review.stage.${one}`)}
        stage={stage}
        furthest={review ? (review.sides ? "report" : "summary") : "side"}
        onOpen={open}
      />
      {status === "unreachable" && <Unreachable>{t("failure.network")}</Unreachable>}
      {stage === "side" && (
        <SideStage
          review={review}
          onStart={async (choices) => {
            const hasBegun = await begin((await readAfresh(workspace)).snapshot, choices);
            if (hasBegun) open("summary");
            return hasBegun;
          }}
        />
      )}
      {review && isShown && stage !== "side" && (
        <ReviewResults stage={stage} review={review} state={state} />
      )}
      {next && (
        <Button
          appearance="primary"
          onClick={() => {
            open(next);
          }}
        >
          {t("review.next", { stage: t(`review.stage.${next}`) })}
        </Button>
      )}
    </div>
  );
}
