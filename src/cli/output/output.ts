export interface Output {
  /** As the user gave it. */
  readonly path: string;
  readonly option: string;
  readonly mayReplace: boolean;
  /** The files that the run reads. */
  readonly inputs: readonly string[];
}

export interface OutputFile {
  readonly output: Output;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export const endsIn = (name: string, endings: readonly string[]): boolean =>
  endings.some((ending) => name.toLowerCase().endsWith(`.${ending}`));
