import { ask } from "../features/ask/messages/fa.ts";
import { audit } from "../features/audit/messages/fa.ts";
import { draft } from "../features/draft/messages/fa.ts";
import { wholeContract } from "../features/edit/messages/whole-contract/fa.ts";
import { negotiate } from "../features/negotiate/messages/fa.ts";
import { playbook, topic } from "../features/playbook/messages/fa.ts";
import { proofread } from "../features/proofread/messages/fa.ts";
import { rehearse } from "../features/rehearse/messages/fa.ts";
import { report, review } from "../features/review/messages/fa.ts";
import { table } from "../features/table/messages/fa.ts";
import { sources } from "../features/sources/messages/fa.ts";
import { translate } from "../features/translate/messages/fa.ts";
import type { Messages } from "./en.ts";
import { doctor } from "./doctor/fa.ts";
import { frame } from "./frame/fa.ts";
import { paper } from "./paper/fa.ts";
import { save } from "./save/fa.ts";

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
