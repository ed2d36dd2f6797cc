import type { TFunction } from "i18next";
import type { Evidence } from "../../core/contract/evidence.ts";
import type { Edit } from "../../core/edit/edit.ts";
import { plainEdit } from "../../core/edit/plain-edit.ts";
import { isProposal } from "../../core/proposal/gate.ts";
import type { Slip } from "./gate-slip.ts";
import { doubtsAbout } from "./wording.ts";

export interface SlipFinding {
  readonly rule: Slip["kind"];
  readonly severity: "warning";
  readonly by: "model";
  readonly message: string;
  readonly evidence: readonly Evidence[];
  readonly edits: readonly Edit[];
  readonly held: readonly { readonly reason: "untraced"; readonly edit: Edit }[];
}

/** A slip as plain data for other programs. */
export function findingOf(slip: Slip, t: TFunction): SlipFinding {
  const fix = slip.fix && isProposal(slip.fix) ? slip.fix : undefined;
  const [edits, isHeld] = [fix?.edits.map(plainEdit) ?? [], Boolean(fix?.untraced.length)];
  return {
    rule: slip.kind,
    severity: "warning",
    by: "model",
    message: [`${t(`proofread.kind.${slip.kind}`)}.`, slip.why, ...doubtsAbout(slip, t)].join(" "),
    evidence: slip.evidence,
    edits: isHeld ? [] : edits,
    held: isHeld ? edits.map((edit) => ({ reason: "untraced", edit })) : [],
  };
}
