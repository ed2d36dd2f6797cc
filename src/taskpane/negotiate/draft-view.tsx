import { Button, Checkbox, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isWritable } from "../../core/edit/wording.ts";
import { slipsIn } from "../../core/proposal/gates/slips.ts";
import type { Draft } from "../../features/negotiate/advice/advice.ts";
import { secretsBeside } from "../../features/negotiate/round.ts";
import { draftLines } from "../../features/negotiate/wording.ts";
import { isolated } from "../../locales/isolated.ts";
import { MAX_INSTRUCTION_LENGTH } from "../../model/fields.ts";
import { SlipsNotice } from "../cards/slips-notice.tsx";
import { useLayout } from "../controls/layout.ts";
import { Prose } from "../controls/outside-text.tsx";
import { TextField } from "../controls/text-field.tsx";
import { useSaved } from "../shell/saved-work.ts";
import { ADVISING, type Negotiation } from "./negotiation.ts";

const useStyles = makeStyles({
  draft: {
    padding: tokens.spacingHorizontalS,
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorBrandBackground2,
  },
});

interface DraftViewProps {
  readonly draft: Draft;
  readonly negotiation: Negotiation;
  /** How to give it. */
  readonly children?: ReactNode;
}

/** The answer that is suggested for a change, and why. */
export function DraftView({ draft, negotiation, children }: DraftViewProps): ReactNode {
  const { t } = useTranslation();
  const [styles, layout] = [useStyles(), useLayout()];
  const title = t(`negotiate.draft.answer.${draft.answer}`);
  const [reason, ...more] = draftLines(draft, negotiation.round.side?.playbook, t, isolated);
  return (
    <div role="group" aria-label={title} className={mergeClasses(layout.tight, styles.draft)}>
      <p className={layout.heading}>{title}</p>
      {reason && <Prose>{reason}</Prose>}
      {more.map((line) => (
        <p key={line} className={layout.quiet}>
          {line}
        </p>
      ))}
      {children}
    </div>
  );
}

interface GiveAnswerProps {
  readonly id: string;
  readonly draft: Draft;
  readonly hasThread: boolean;
  readonly negotiation: Negotiation;
  readonly isBusy: boolean;
  /** The comment is empty if none is to go. */
  readonly onGive: (comment: string) => void;
}

/** The comment that goes with an acceptance, a rejection or a reply, and the button that writes both. */
export function GiveAnswer({
  id,
  draft,
  hasThread,
  negotiation: { round, now },
  isBusy,
  onGive,
}: GiveAnswerProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const [typed, setTyped] = useSaved<string>(`${ADVISING}.${id}.comment`);
  const [ticked, setTicked] = useSaved<boolean>(`${ADVISING}.${id}.sends`);
  const isReply = draft.answer === "reply";
  // An acceptance speaks for itself, unless they have asked.
  const sends =
    isReply || (ticked ?? (Boolean(draft.comment) && (hasThread || draft.answer !== "accept")));
  const text = sends ? (typed ?? draft.comment ?? "").trim() : "";
  const slips = useMemo(
    () => (typed === undefined ? [] : slipsIn(text, secretsBeside(round, now))),
    [typed, text, round, now],
  );
  const problem = isWritable(text) ? undefined : t("refusal.invalid");
  return (
    <>
      {!isReply && (
        <Checkbox
          label={t("card.addComment")}
          checked={sends}
          onChange={(_, { checked }) => {
            setTicked(checked === true);
          }}
        />
      )}
      {sends && (
        <TextField
          size="small"
          label={t("card.comment")}
          problem={problem}
          rows={3}
          maxLength={MAX_INSTRUCTION_LENGTH}
          value={typed ?? draft.comment}
          onChange={setTyped}
        />
      )}
      <SlipsNotice slips={slips} />
      <div className={layout.row}>
        <Button
          size="small"
          appearance="primary"
          disabledFocusable={isBusy || problem !== undefined || (isReply && text === "")}
          onClick={() => {
            onGive(text);
          }}
        >
          {t("negotiate.draft.apply")}
        </Button>
      </div>
    </>
  );
}
