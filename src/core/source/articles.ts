import { isContainer, type Clause } from "../contract/clauses/clauses.ts";
import { structureOf } from "../contract/clauses/find-clauses.ts";
import type { Paper } from "../document/paper.ts";
import type { Block } from "../document/snapshot.ts";
import { groupBy } from "../group-by.ts";

/** The clause that this block opens. */
export const clauseAt = ({ snapshot }: Paper, block: Block): Clause | undefined =>
  structureOf(snapshot).clauses.find(({ marker }) => marker.line.block === block);

const known = new WeakMap<Paper["snapshot"], Map<string | undefined, Clause[]>>();

/** The articles or sections that have this number. An amending act printed after a code repeats some. */
export function articlesNumbered({ snapshot }: Paper, number: string): Clause[] {
  const isArticle = (clause: Clause): boolean =>
    !isContainer(clause) && (clause.parent === undefined || isContainer(clause.parent));
  const articles =
    known.get(snapshot) ??
    groupBy(structureOf(snapshot).clauses.filter(isArticle), ({ steps }) => steps.join("."));
  known.set(snapshot, articles);
  return articles.get(number) ?? [];
}
