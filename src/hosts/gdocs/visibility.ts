import * as z from "zod/mini";
import { normalAddress, type Look } from "../../core/document/appearance.ts";
import { BLACK, blendsIn, isTiny, WHITE, type Colour } from "../../core/document/legibility.ts";
import { OptionalColor, type DocumentTab, type Paragraph } from "./api-shapes.ts";

/** What a paragraph stands on. */
export interface Backdrop {
  /** Undefined where a picture may lie behind the text. */
  readonly colour: Colour | undefined;
  readonly namedStyles: DocumentTab["namedStyles"]["styles"];
}

/** What a paragraph's runs stand on, and the style that they have unless they say otherwise. */
export interface Inherited {
  readonly ground: Colour | undefined;
  readonly textStyle: Readonly<Record<string, unknown>>;
}

interface Run {
  readonly textStyle: Inherited["textStyle"];
  readonly look: { readonly inherited: Inherited };
}

const TextStyle = z.object({
  foregroundColor: OptionalColor,
  backgroundColor: OptionalColor,
  fontSize: z.optional(z.object({ magnitude: z.optional(z.number()) })),
  weightedFontFamily: z.optional(z.object({ fontFamily: z.optional(z.string()) })),
  link: z.optional(z.object({ url: z.optional(z.string()) })),
  baselineOffset: z.optional(z.string()),
});

export function colourOf(optional: OptionalColor): Colour | undefined {
  const rgb = optional?.color?.rgbColor;
  return rgb && [rgb.red, rgb.green, rgb.blue].map((share) => Math.round(share * 255));
}

export function pageOf({ documentStyle, positionedObjects, namedStyles }: DocumentTab): Backdrop {
  const hasUnderlay = Object.values(positionedObjects).some(
    (one) => one.positionedObjectProperties?.positioning?.layout === "BEHIND_TEXT",
  );
  const colour = hasUnderlay ? undefined : (colourOf(documentStyle?.background) ?? WHITE);
  return { colour, namedStyles: namedStyles.styles };
}

export function inheritedBy({ paragraphStyle }: Paragraph, backdrop: Backdrop): Inherited {
  const [normal, named] = ["NORMAL_TEXT", paragraphStyle.namedStyleType].map((type) =>
    backdrop.namedStyles.find(({ namedStyleType }) => namedStyleType === type),
  );
  const shading = [paragraphStyle, named?.paragraphStyle, normal?.paragraphStyle]
    .map((style) => colourOf(style?.shading?.backgroundColor))
    .find(Boolean);
  return {
    ground: shading ?? backdrop.colour,
    textStyle: { ...normal?.textStyle, ...named?.textStyle },
  };
}

/** Docs has no hidden text, but words can have their background's colour or be too small to read. */
export function isFaint({ textStyle, look: { inherited } }: Run): boolean {
  const { foregroundColor, backgroundColor, fontSize } = TextStyle.parse({
    ...inherited.textStyle,
    ...textStyle,
  });
  const highlight = colourOf(backgroundColor);
  const [ink, ground] = [
    colourOf(foregroundColor) ?? (highlight && BLACK),
    highlight ?? inherited.ground,
  ];
  return (
    (ink && ground && blendsIn(ink, ground)) === true || isTiny(fontSize?.magnitude ?? Infinity)
  );
}

export function lookOfRun(run: Run): Look {
  const style = { ...run.look.inherited.textStyle, ...run.textStyle };
  const { link, baselineOffset = "NONE", ...parsed } = TextStyle.parse(style);
  const on = (name: string): string => (style[name] === true ? "on" : "");
  const address = link?.url && normalAddress(link.url);
  if (isFaint(run)) return { faint: "on", link: address };
  return {
    link: address,
    strike: on("strikethrough"),
    bold: on("bold"),
    italic: on("italic"),
    underline: on("underline"),
    capitals: on("smallCaps"),
    script: baselineOffset === "NONE" ? "" : baselineOffset,
    colour: (colourOf(parsed.foregroundColor) ?? BLACK).join(),
    highlight: colourOf(parsed.backgroundColor)?.join(),
    size: parsed.fontSize?.magnitude?.toString(),
    font: parsed.weightedFontFamily?.fontFamily,
  };
}
