import { ask } from "../features/ask/messages/en.ts";
import { audit } from "../features/audit/messages/en.ts";
import { draft } from "../features/draft/messages/en.ts";
import { wholeContract } from "../features/edit/messages/whole-contract/en.ts";
import { negotiate } from "../features/negotiate/messages/en.ts";
import { playbook, topic } from "../features/playbook/messages/en.ts";
import { proofread } from "../features/proofread/messages/en.ts";
import { rehearse } from "../features/rehearse/messages/en.ts";
import { report, review } from "../features/review/messages/en.ts";
import { table } from "../features/table/messages/en.ts";
import { sources } from "../features/sources/messages/en.ts";
import { translate } from "../features/translate/messages/en.ts";
import { doctor } from "./doctor/en.ts";
import { frame } from "./frame/en.ts";
import { paper } from "./paper/en.ts";
import { save } from "./save/en.ts";

export const messages = {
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

export type Messages = typeof messages;
