import { Button, Select } from "@fluentui/react-components";
import { useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Handled } from "../../core/document/markup.ts";
import { isWritable } from "../../core/edit/wording.ts";
import { slipsIn } from "../../core/proposal/gates/slips.ts";
import { repliesTo } from "../../features/negotiate/answers/status.ts";
import type { Issue } from "../../features/negotiate/changes/issues.ts";
import { answerTo, secretsBeside } from "../../features/negotiate/round.ts";
import { inert } from "../../locales/isolated.ts";
import { MAX_INSTRUCTION_LENGTH } from "../../model/fields.ts";
import { SlipsNotice } from "../cards/slips-notice.tsx";
import { CopyButton } from "../controls/copy-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { TextField } from "../controls/text-field.tsx";
import { useJob } from "../shell/jobs.ts";
import { forget, useSaved, useView } from "../shell/saved-work.ts";
import { ANSWERING, type Negotiation } from "./negotiation.ts";
import { postReply } from "./post-reply.ts";

interface ReplyFormProps {
  readonly issue: Issue;
  readonly negotiation: Negotiation;
  readonly onPosted: () => void;
}

export function ReplyForm({ issue, negotiation, onPosted }: ReplyFormProps): ReactNode {
  const { t } = useTranslation();
  const { round, now } = negotiation;
  const name = `${ANSWERING}.${issue.id}`;
  const [layout, job] = [useLayout(), useJob(`${name}.post`)];
  const { replies = [] } = answerTo(issue, round);
  // A reply that the document has lost is offered again.
  const [typed, setTyped] = useSaved(
    `${name}.reply`,
    repliesTo(issue, round, now).length > 0 ? "" : (replies.at(-1) ?? ""),
  );
  const [chosen, setChosen] = useView(`${name}.thread`, issue.threads.length - 1);
  const [trouble, setTrouble] = useState<Exclude<Handled, "done">>();
  const text = typed.trim();
  const secrets = useMemo(() => secretsBeside(round, now), [round, now]);
  const slips = slipsIn(text, secrets);
  const problem = isWritable(text) ? undefined : t("refusal.invalid");

  async function post(): Promise<void> {
    const handled = await postReply(negotiation, issue, text, issue.threads[chosen]);
    if (handled === "done") {
      forget(`${name}.reply`);
      onPosted();
    } else setTrouble(handled);
  }

  return (
    <div className={layout.tight}>
      {issue.threads.length > 1 && (
        <Select
          size="small"
          aria-label={t("negotiate.action.reply")}
          className={layout.shrunk}
          select={{ className: layout.shrunk }}
          value={chosen}
          onChange={(_, { value }) => {
            setChosen(Number(value));
          }}
        >
          {issue.threads.map(({ id, remarks: [first] }, index) => (
            <option key={id} value={index}>
              {inert(first?.text.slice(0, 60) ?? "")}
            </option>
          ))}
        </Select>
      )}
      <TextField
        autoFocus
        size="small"
        label={t("card.comment")}
        problem={problem}
        rows={3}
        maxLength={MAX_INSTRUCTION_LENGTH}
        value={typed}
        onChange={setTyped}
      />
      <SlipsNotice slips={slips} />
      {trouble && <Notice intent="warning">{t(`negotiate.handled.${trouble}`)}</Notice>}
      <div className={layout.row}>
        <Button
          size="small"
          appearance="primary"
          disabledFocusable={text === "" || problem !== undefined || job.isRunning}
          onClick={() => {
            job.start(post);
          }}
        >
          {t(slips.length > 0 ? "negotiate.postAnyway" : "negotiate.post")}
        </Button>
        {trouble && !problem && <CopyButton text={text} label={t("copy")} />}
      </div>
    </div>
  );
}
