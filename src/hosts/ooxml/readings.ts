import { isPacked } from "./packed-runs.ts";
import { child, elementsOf, isOn, textOf, valueOf, type XmlElement } from "./xml.ts";

// What a reader takes for text, though the file holds it in another form.

const WINGDINGS_BOXES: Readonly<Record<string, string>> = {
  "6F": "☐",
  "71": "☐",
  A8: "☐",
  "78": "☒",
  FD: "☒",
  FE: "☑",
  FB: "✗",
  FC: "✓",
};

/** Its font and code. Symbol fonts are addressed both from F000 and from 0. */
export const symbolOf = ({ attributes }: XmlElement): string =>
  `${attributes["w:font"] ?? ""} ${(attributes["w:char"] ?? "").toUpperCase().replace(/^(F0|00)/, "")}`;

export const tickOf = (symbol: XmlElement): string | undefined =>
  WINGDINGS_BOXES[symbolOf(symbol).replace(/^Wingdings (?=\w+$)/, "")];

/** The tick or choice in a `w:ffData`. A field for text has neither. */
export function answerIn(form: XmlElement | undefined): string | undefined {
  const [box, list] = [child(form, "w:checkBox"), child(form, "w:ddList")];
  if (box) return isOn(child(box, "w:checked") ?? child(box, "w:default")) ? "☒" : "☐";
  if (!list) return undefined;
  const chosen = Number(valueOf(list, "w:result") ?? valueOf(list, "w:default") ?? 0);
  return elementsOf(list, "w:listEntry")[chosen]?.attributes["w:val"] ?? "";
}

/** The words under a phonetic guide, without the guide. */
export function baseOf(node: XmlElement): string {
  if (isPacked(node)) return node.text;
  if (node.name === "w:t" || node.name === "w:delText") return textOf(node);
  const isStruck = node.name === "w:del" || node.name === "w:moveFrom";
  return node.name === "w:rt" || isStruck ? "" : elementsOf(node).map(baseOf).join("");
}
