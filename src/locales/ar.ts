import { ask } from "../features/ask/messages/ar.ts";
import { audit } from "../features/audit/messages/ar.ts";
import { draft } from "../features/draft/messages/ar.ts";
import { wholeContract } from "../features/edit/messages/whole-contract/ar.ts";
import { negotiate } from "../features/negotiate/messages/ar.ts";
import { playbook, topic } from "../features/playbook/messages/ar.ts";
import { proofread } from "../features/proofread/messages/ar.ts";
import { rehearse } from "../features/rehearse/messages/ar.ts";
import { report, review } from "../features/review/messages/ar.ts";
import { table } from "../features/table/messages/ar.ts";
import { sources } from "../features/sources/messages/ar.ts";
import { translate } from "../features/translate/messages/ar.ts";
import type { Messages } from "./en.ts";
import { doctor } from "./doctor/ar.ts";
import { frame } from "./frame/ar.ts";
import { paper } from "./paper/ar.ts";
import { save } from "./save/ar.ts";

export const messages: Messages = {
  ...frame,
  doctor,
  paper,
  save,
  ...{ audit, playbook, proofread, rehearse, report, table, topic },
  ask: { ...frame.ask, ...ask },
  draft: { ...frame.draft, ...draft },
  negotiate: { ...frame.negotiate, ...negotiate },
  review: { ...frame.review, ...review },
  sources: { ...frame.sources, ...sources },
  translate: { ...frame.translate, ...translate },
  wholeContract: { ...frame.wholeContract, ...wholeContract },
};
