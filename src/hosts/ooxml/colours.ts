import { BLACK, WHITE, type Colour } from "../../core/document/legibility.ts";
import { descendants, elementsOf, localName, type XmlElement } from "./xml.ts";

/** Turns the ways in which a file names a colour into the colour. Automatic and none are undefined. */
export interface Palette {
  /** Of a `w:color` or `w:background`. */
  ofText(property: XmlElement | undefined): Colour | undefined;
  ofShading(shading: XmlElement | undefined): Colour | undefined;
  /** Of a DrawingML `solidFill`, unless it is lightened, darkened or see-through. */
  ofFill(fill: XmlElement | undefined): Colour | undefined;
}

/** ECMA-376 §17.18.40. VML knows most of these names too. */
const NAMED = new Map(
  Object.entries({
    black: "000000",
    blue: "0000FF",
    cyan: "00FFFF",
    green: "00FF00",
    magenta: "FF00FF",
    red: "FF0000",
    yellow: "FFFF00",
    white: "FFFFFF",
    darkBlue: "000080",
    darkCyan: "008080",
    darkGreen: "008000",
    darkMagenta: "800080",
    darkRed: "800000",
    darkYellow: "808000",
    darkGray: "808080",
    lightGray: "C0C0C0",
  }),
);

export function parseColour(text = ""): Colour | undefined {
  const digits = /^#?(\w\w)(\w\w)(\w\w)\b/.exec(NAMED.get(text) ?? text)?.slice(1);
  const colour = digits?.map((pair) => Number(`0x${pair}`));
  return colour?.some(Number.isNaN) ? undefined : colour;
}

const mix = (top: Colour, share: number, under: Colour): Colour =>
  top.map((value, channel) => Math.round(value * share + (under[channel] ?? 0) * (1 - share)));

/** "background1" and "bg1" are the theme's "lt1". */
const slotOf = (name: string): string =>
  name
    .replace(/^(background|bg|light)/, "lt")
    .replace(/^(text|tx|dark)/, "dk")
    .replace("followedHyperlink", "folHlink")
    .replace("hyperlink", "hlink");

export function readPalette(theme: XmlElement | undefined): Palette {
  const slots = new Map(
    elementsOf(theme && descendants(theme, "a:clrScheme")[0]).map((slot) => {
      const { lastClr, val } = elementsOf(slot)[0]?.attributes ?? {};
      return [localName(slot), parseColour(lastClr ?? val)];
    }),
  );

  /** A theme colour overrides the value written beside it (§17.3.2.6). */
  function resolve(value?: string, name = "", tint?: string, shade?: string): Colour | undefined {
    const base = slots.get(slotOf(name));
    if (!base) return parseColour(value);
    return mix(base, Number(`0x${tint ?? shade ?? "FF"}`) / 255, tint ? WHITE : BLACK);
  }
  const ofText: Palette["ofText"] = (property) => {
    const own = property?.attributes ?? {};
    const value = own["w:color"] ?? own["w:val"];
    return resolve(value, own["w:themeColor"], own["w:themeTint"], own["w:themeShade"]);
  };

  return {
    ofText,
    ofShading(shading) {
      if (!shading) return undefined;
      const { "w:val": pattern = "clear", ...own } = shading.attributes;
      if (pattern === "nil") return undefined;
      const [tint, shade] = [own["w:themeFillTint"], own["w:themeFillShade"]];
      const fill = resolve(own["w:fill"], own["w:themeFill"], tint, shade);
      if (pattern === "clear") return fill;
      const percent = pattern === "solid" ? 100 : Number(/^pct(\d+)$/.exec(pattern)?.[1] ?? 50);
      return mix(ofText(shading) ?? BLACK, percent / 100, fill ?? WHITE);
    },
    ofFill(fill) {
      const [colour] = elementsOf(fill);
      if (!colour || elementsOf(colour).length > 0) return undefined;
      const value = colour.attributes.val ?? colour.attributes["w14:val"];
      return resolve(value, value);
    },
  };
}
