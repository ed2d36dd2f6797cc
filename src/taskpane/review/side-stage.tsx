import { Button, Checkbox } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { NO_PLAYBOOK } from "../../features/playbook/playbook.ts";
import type { Retainer, Review } from "../../features/review/review.ts";
import { sidesIn } from "../../features/review/reviewing.ts";
import { destinationOf } from "../controls/destination.ts";
import { InstructionField } from "../controls/instruction-field.tsx";
import { useLayout } from "../controls/layout.ts";
import { SideForm } from "../playbook/side-form.tsx";
import { fail } from "../shell/jobs.ts";
import { useSaved } from "../shell/saved-work.ts";
import { useAi } from "../shell/store.ts";
import { SourcesField } from "../sources/sources-field.tsx";

export type Choices = Omit<Retainer, "language" | "confirmed">;

interface SideStageProps {
  /** The one that there already is. */
  readonly review?: Review;
  /** Gives false if the party is not one of this contract's. */
  readonly onStart: (choices: Choices) => Promise<boolean>;
}

export function SideStage({ review, onStart }: SideStageProps): ReactNode {
  const { t } = useTranslation();
  const [layout, ai] = [useLayout(), useAi()];
  const [instructions, setInstructions] = useSaved(
    "review.instructions",
    review?.retainer.instructions ?? "",
  );
  const [sendsAll, setSendsAll] = useSaved("review.sendsAll", true);
  const [isBare, setIsBare] = useSaved("review.noPlaybook", false);
  const earlierSide = review && { sides: sidesIn(review), playbook: review.retainer.playbook };
  return (
    <SideForm name="review.side" earlierSide={earlierSide}>
      {({ party, playbook, onChecked }) => (
        <>
          <InstructionField
            label={t("review.instructions")}
            hint={!ai && instructions ? t("review.instructionsUnused") : undefined}
            placeholder={t("review.instructionsExample")}
            value={instructions}
            onChange={setInstructions}
          />
          {ai && (
            <div>
              <SourcesField />
              <Checkbox
                label={t("review.withoutPlaybook")}
                checked={isBare}
                onChange={(_, { checked }) => {
                  setIsBare(checked === true);
                }}
              />
              {!isBare && (
                <Checkbox
                  label={t("review.scan")}
                  checked={sendsAll}
                  onChange={(_, { checked }) => {
                    setSendsAll(checked === true);
                  }}
                />
              )}
            </div>
          )}
          <p className={layout.quiet}>
            {ai
              ? t(isBare || sendsAll ? "review.sends" : "review.sendsClauses", destinationOf(ai))
              : t("review.offline")}{" "}
            {review && t("review.replace")}
          </p>
          <Button
            appearance="primary"
            disabledFocusable={party === ""}
            onClick={() => {
              onStart({
                client: party,
                instructions: instructions.trim(),
                ...(ai && isBare
                  ? { playbook: NO_PLAYBOOK, sendsAll: true }
                  : { playbook, sendsAll }),
              }).then(onChecked, fail);
            }}
          >
            {t(review ? "review.again" : "review.start")}
          </Button>
        </>
      )}
    </SideForm>
  );
}
