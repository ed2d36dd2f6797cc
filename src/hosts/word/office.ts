export function supportsWordApi(version: string): boolean {
  return Office.context.requirements.isSetSupported("WordApi", version);
}

/** Before WordApi 1.4 an add-in can neither switch tracking on nor tell whether it is on. */
export function canTrackChanges(): boolean {
  return supportsWordApi("1.4");
}

/** Sends the queued calls, and gives the code of Word's error if they failed. Bugs still throw. */
export async function trySync(context: Word.RequestContext): Promise<string | undefined> {
  try {
    await context.sync();
    return undefined;
  } catch (error) {
    if (error instanceof OfficeExtension.Error) return error.code;
    throw error;
  }
}

export function isDenial(code: string | undefined): boolean {
  return code === "AccessDenied" || code === "NotAllowed";
}

export function unlessWordFailed(error: unknown): undefined {
  if (error instanceof OfficeExtension.Error) return undefined;
  throw error;
}
