import type { Element } from "@xmldom/xmldom";
import { cellsOf, charactersOf, isDeleted } from "./cells.ts";
import { Range } from "./range.ts";
import type { TestWord } from "./test-word.ts";
import { WordError } from "./word-error.ts";

export interface Critique {
  start: number;
  length: number;
  colorScheme: string;
}

let made = 0;

export class Annotation {
  readonly id = `annotation-${made++}`;

  constructor(
    readonly word: TestWord,
    readonly range: Range,
    readonly colour: string,
  ) {
    word.annotations.set(this.id, this);
  }

  get CritiqueAnnotation() {
    return { Range: this.range };
  }

  Delete() {
    this.word.annotations.delete(this.id);
  }
}

export function annotate(word: TestWord, paragraph: Element, critiques: Critique[]) {
  const { profile } = word;
  word.require(1.7);
  if (profile.lacksSubscription) throw new WordError("NotImplemented");
  const counted = cellsOf(paragraph).filter(
    (cell) =>
      charactersOf(cell, profile) !== "" && (profile.annotationsCountDeleted || !isDeleted(cell)),
  );
  return critiques.flatMap(({ start, length, colorScheme }) => {
    const cells = counted.slice(start, start + length);
    return cells.length > 0 ? new Annotation(word, Range.over(word, cells), colorScheme).id : [];
  });
}
