import { readNumbering, type ListItem } from "./numbering.ts";
import { partOfKind, type Parts } from "./parts.ts";
import { readStyles, type Styles } from "./styles.ts";
import { visibilityOf, type Visibility } from "./visibility.ts";
import { child, isOn, type XmlElement } from "./xml.ts";

/** What follows from a paragraph's properties alone. */
export interface Look {
  readonly item: ListItem | undefined;
  /** A block's `style`. */
  readonly style: string;
  readonly isBidi: boolean;
}

export interface Formatting {
  readonly styles: Styles;
  readonly visibility: Visibility;
  readonly lookOf: (paragraph: XmlElement) => Look;
}

/** Whether the `Formatting` of one serves for the other. */
export function haveSameStyles(one: Parts, other: Parts): boolean {
  const isSame = (a: XmlElement | undefined, b: XmlElement | undefined): boolean =>
    a === b || (a?.source !== undefined && a.source === b?.source);
  return (
    isSame(one.theme, other.theme) &&
    ["styles", "numbering"].every((kind) => isSame(partOfKind(one, kind), partOfKind(other, kind)))
  );
}

/** The parser shares repeated formats, so each look is worked out once. */
export function formattingOf(parts: Parts): Formatting {
  const styles = readStyles(partOfKind(parts, "styles"));
  const numbering = readNumbering(partOfKind(parts, "numbering"), styles);
  const looks = new Map<XmlElement | undefined, Look>();

  function workOut(paragraph: XmlElement): Look {
    const item = numbering(paragraph);
    const values = (name: string): string[] =>
      Object.values(styles.ofParagraph(paragraph, name)?.attributes ?? {});
    return {
      item,
      style: [
        styles.idOf(paragraph),
        item?.listId,
        item?.depth,
        ...values("w:jc"),
        ...values("w:ind"),
      ].join("/"),
      isBidi: isOn(styles.ofParagraph(paragraph, "w:bidi")),
    };
  }
  return {
    styles,
    visibility: visibilityOf(parts, styles),
    // Not through `remember`, whose closure would be made at every call.
    lookOf(paragraph) {
      const properties = child(paragraph, "w:pPr");
      let look = looks.get(properties);
      if (!look) looks.set(properties, (look = workOut(paragraph)));
      return look;
    },
  };
}
