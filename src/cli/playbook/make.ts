import { makePlaybook, type Papers, type Playbook } from "../../features/playbook/index.ts";
import { quotationOf, type Quotation } from "../../features/playbook/wording.ts";
import { english } from "../../locales/english.ts";
import type { Call } from "../../model/calls.ts";
import { failureKey } from "../../model/outcome.ts";
import { connect } from "../../model/provider/connect.ts";
import { announceSending, HOW_TO_SWITCH_ON, modelSettings } from "../model.ts";
import { BadInput, printable, Unfinished, type Terminal } from "../report.ts";

/** Says what is sent where, and throws unless a playbook comes of it. */
export async function makeAloud(
  papers: Papers,
  terminal: Terminal,
): Promise<{ playbook: Playbook; calls: readonly Call[] }> {
  const [settings, t] = [modelSettings(terminal), english()];
  const names = ("memos" in papers ? papers.memos : [papers.template, ...papers.deals])
    .map(({ name }) => name)
    .join(", ");
  if (!settings)
    throw new Unfinished(`It takes a model to make rules from ${names}. ${HOW_TO_SWITCH_ON}`);
  announceSending(printable(names), settings, terminal);
  const made = await makePlaybook(papers, connect(settings), settings);
  if ("failure" in made)
    throw new Unfinished(
      `No rules were made from ${names}. ${t(`failure.${failureKey(made.failure)}`)}`,
    );
  if ("problem" in made) throw new BadInput(`${names}: ${t(`playbook.making.${made.problem}`)}`);
  return made;
}

export const describeQuotation = ({ place, quote }: Quotation): string => `${place}: ${quote}`;

/** All of the papers that is in no rule. */
export function describeRest({ guidance = [], unused = [] }: Playbook): string[] {
  const t = english();
  const under = (heading: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`${heading}:`, ...items.map((item) => `  ${item}`)] : [];
  return [
    ...under(t("playbook.guidance"), guidance),
    ...under(
      t("playbook.unused", { number: unused.length }),
      unused.map((one) => describeQuotation(quotationOf(one, t))),
    ),
  ];
}
