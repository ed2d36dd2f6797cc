import { prefixOf } from "./namespaces.ts";
import vocabulary from "./vocabulary.json";

// What the format itself says, as against what a person or another program put in.

const setOf = (...lists: string[]): Set<string> => new Set(lists.join(" ").split(/\s+/));

const ELEMENTS = setOf(
  vocabulary.elements,
  "mc:AlternateContent mc:Choice mc:Fallback c:chart cx:chart dgm:relIds",
);
const ATTRIBUTES = setOf(
  vocabulary.attributes,
  "Requires r:dm r:lo r:qs r:cs w16du:dateUtc w:conformance w14:anchorId wp14:anchorId",
);
/** The schemas leave VML's styles and the formulas of shapes as plain strings. */
const VALUES = setOf(
  vocabulary.values.toLowerCase(),
  `mso position absolute relative static margin width height index visibility visible wrap style distance
   horizontal vertical percent anchor rotation flip text layout flow fit shape alt next textbox direction
   font size weight family align kern spacing mode same letter heights reverse decoration padding inset
   val sum prod mid abs min max mod sqrt sin cos tan atan cosatan sinatan sumangle ellipse pin cat sat ssd
   adj pixelwidth pixelheight pixellinewidth linedrawn emuwidth emuheight xcenter ycenter xlimo ylimo
   hasstroke hasfill connsitex connsitey txl txr txt txb darken lighten preserve strict transitional
   powerpluswatermarkobject wordpicturewatermark ole rid move`,
);

const NUMBER_OR_ID = /^[\da-f]+$/i;
/** Units, the commands of a path and the like are at most two letters long. */
const WORD = /[a-z]{3,}|[^\P{L}a-z]/giu;
const PATH = /^(?:[\d\s,@#.-]|[mlcxetrv]|n[fs]|a[elrt]|w[ar]|q[xyb])*$/;

export const isKnownElement = (name: string): boolean => ELEMENTS.has(name);
export const isKnownAttribute = (name: string): boolean => ATTRIBUTES.has(name);

/** Whether a value holds only numbers, ids, dates and the format's own words. */
export function isFormal(value: string): boolean {
  const isOwn = (word: string): boolean => VALUES.has(word.toLowerCase());
  return (
    NUMBER_OR_ID.test(value) ||
    isOwn(value) ||
    value
      .split(/[^\p{L}\p{N}]+/u)
      .every(
        (part) => NUMBER_OR_ID.test(part) || isOwn(part) || (part.match(WORD) ?? []).every(isOwn),
      ) ||
    PATH.test(value) ||
    prefixOf(value) !== undefined ||
    value === "http://schemas.microsoft.com/office/word"
  );
}
