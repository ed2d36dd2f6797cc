import type { TFunction } from "i18next";
import { messages } from "./en.ts";
import { translatorFor } from "./translator-for.ts";

/** Loads no other language's messages, which a command would wait for. */
export const english = (): TFunction => translatorFor("en", messages);
