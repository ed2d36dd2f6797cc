/** A setting that is present but cannot be used. The message names it and never quotes it. */
export class BadSetting extends Error {}
