import { groupBy } from "../../../core/group-by.ts";
import type { Range } from "../../../core/text/characters.ts";
import { atomsOf, isComputed, type Atom } from "../../ooxml/atoms.ts";
import type { Source } from "../../ooxml/blocks.ts";
import { byEmphasis } from "../../ooxml/emphasis.ts";
import { isLiveText } from "../../ooxml/format-model.ts";

/** Some of a paragraph's words that look alike. */
export interface Stretch extends Range {
  /** The first of them. */
  readonly model: Atom;
  /** All the atoms of the field that it is, where that shows a bare number and so suits any language. */
  readonly field?: readonly Atom[];
}

export interface Looks {
  /** Looks as most of the paragraph does. */
  readonly usual: Atom | undefined;
  readonly setOff: readonly Stretch[];
}

const fieldOf = ({ fields: [outer], wrappers }: Atom): object | undefined =>
  outer
    ? isComputed(outer.field)
      ? outer.field
      : undefined
    : wrappers.find(({ name }) => name === "w:fldSimple");

export function looksOf({ paragraphs, openFields }: Source): Looks {
  const atoms = atomsOf(paragraphs, openFields);
  const isWhole = openFields.length === 0 && atoms.at(-1)?.fields.length === 0;
  const fields = groupBy(
    atoms.filter(({ run }) => run && isWhole),
    fieldOf,
  );
  const stretches: (Stretch & { look: unknown; end: number })[] = [];
  let end = 0;
  for (const model of atoms.filter(isLiveText)) {
    const start = end;
    end += model.text.length;
    const own = fieldOf(model) && fields.get(fieldOf(model));
    const field = own && !/\p{L}{4}/u.test(own.map(({ text }) => text).join("")) ? own : undefined;
    const [look, last] = [field ?? byEmphasis([model])[0]?.look, stretches.at(-1)];
    // The look of a space does not show.
    if (model.text.trim() === "") continue;
    if (last && last.look === look) last.end = end;
    else stretches.push({ start, end, model, field, look });
  }
  const lengthOf = (some: readonly Stretch[]): number =>
    some.reduce((sum, one) => sum + (one.field ? 0 : one.end - one.start), 0);
  const [usual = []] = [...groupBy(stretches, ({ look }) => look).values()].sort(
    (a, b) => lengthOf(b) - lengthOf(a),
  );
  return {
    usual: usual[0]?.model,
    setOff: stretches.filter(({ field, look }) => field ?? look !== usual[0]?.look),
  };
}
