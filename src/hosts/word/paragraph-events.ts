import { supportsWordApi, unlessWordFailed } from "./office.ts";

/** What Word has reported since it was last asked. */
export interface Heard {
  readonly changed: ReadonlySet<string>;
  /** Paragraphs may have come or gone. */
  readonly isReshaped: boolean;
}

export interface ParagraphEvents {
  /** Gives what has been heard, and forgets it. */
  take(): Heard;
}

/** Undefined where Word has no paragraph events. */
export async function listenToParagraphs(
  onEvent: () => void,
): Promise<ParagraphEvents | undefined> {
  if (!supportsWordApi("1.6")) return undefined;
  let heard = { changed: new Set<string>(), isReshaped: true };
  const handler =
    (reshapes: boolean) =>
    ({ uniqueLocalIds }: { uniqueLocalIds: string[] }): Promise<void> => {
      for (const id of uniqueLocalIds) heard.changed.add(id);
      heard.isReshaped ||= reshapes;
      onEvent();
      return Promise.resolve();
    };
  const take = (): Heard => {
    const taken = heard;
    heard = { changed: new Set(), isReshaped: false };
    return taken;
  };
  return Word.run(async (context) => {
    context.document.onParagraphChanged.add(handler(false));
    context.document.onParagraphAdded.add(handler(true));
    context.document.onParagraphDeleted.add(handler(true));
    await context.sync();
    return { take };
  }).catch(unlessWordFailed);
}
