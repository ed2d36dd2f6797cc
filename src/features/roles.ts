import type { Role } from "../model/role.ts";
import { askRole } from "./ask/roles/ask.ts";
import { meaningsRole } from "./audit/roles/meanings.ts";
import { objectionRole } from "./audit/roles/objection.ts";
import { transcribeRole } from "./audit/roles/transcribe.ts";
import { triageRole } from "./audit/roles/triage.ts";
import { draftRole } from "./draft/roles/draft.ts";
import { requestsRole } from "./draft/roles/requests.ts";
import { criticRole } from "./edit/roles/critic.ts";
import { editRole } from "./edit/roles/edit.ts";
import { mirrorRole } from "./edit/roles/mirror.ts";
import { planRole } from "./edit/roles/plan.ts";
import { answerRole } from "./negotiate/roles/answer.ts";
import { replyRole } from "./negotiate/roles/reply.ts";
import { weighRole } from "./negotiate/roles/weigh.ts";
import { proofreadRole } from "./proofread/roles/proofread.ts";
import { memoRole } from "./playbook/roles/memo.ts";
import { precedentsRole } from "./playbook/roles/precedents.ts";
import { castingRole } from "./rehearse/roles/casting.ts";
import { counterpartRole } from "./rehearse/roles/counterpart.ts";
import { directorRole } from "./rehearse/roles/director.ts";
import { rehearsalCriticRole } from "./rehearse/roles/rehearsal-critic.ts";
import { briefRole } from "./review/roles/brief.ts";
import { outwardRole } from "./review/roles/outward.ts";
import { reviewCriticRole } from "./review/roles/review-critic.ts";
import { reviewRole } from "./review/roles/review.ts";
import { summaryRole } from "./review/roles/summary.ts";
import { tableRole } from "./table/roles/table.ts";
import { lookUpRole } from "./sources/roles/look-up.ts";
import { glossaryRole } from "./translate/roles/glossary.ts";
import { translateRole } from "./translate/roles/translate.ts";

/** The roles that the server offers, a route each. */
export const ALL_ROLES: readonly Role<unknown, unknown>[] = [
  editRole,
  reviewRole,
  criticRole,
  briefRole,
  reviewCriticRole,
  outwardRole,
  summaryRole,
  lookUpRole,
  askRole,
  tableRole,
  planRole,
  requestsRole,
  draftRole,
  weighRole,
  answerRole,
  replyRole,
  memoRole,
  precedentsRole,
  castingRole,
  directorRole,
  counterpartRole,
  rehearsalCriticRole,
  triageRole,
  transcribeRole,
  meaningsRole,
  objectionRole,
  proofreadRole,
  glossaryRole,
  translateRole,
  mirrorRole,
];
