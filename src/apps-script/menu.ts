import type { SidebarSettings } from "../hosts/gdocs/add-on.ts";
import { gdocs as ar } from "../locales/gdocs/ar.ts";
import { gdocs as en } from "../locales/gdocs/en.ts";
import { gdocs as fa } from "../locales/gdocs/fa.ts";

const MESSAGES = new Map([
  ["fa", fa],
  ["ar", ar],
]);
/** Where `npm run docs` serves the pane. The script property `VERBATIM_URL` overrides it. */
const LOCAL_PANE = "https://localhost:3443";

function language(): string {
  const [code = ""] = Session.getActiveUserLocale().split(/[-_]/);
  return MESSAGES.has(code) ? code : "en";
}

const messages = (): typeof en => MESSAGES.get(language()) ?? en;

export function onOpen(): void {
  DocumentApp.getUi().createAddonMenu().addItem(messages().open, "showSidebar").addToUi();
}

export const onInstall = onOpen;

export function showSidebar(): void {
  const page = HtmlService.createHtmlOutputFromFile("sidebar").setTitle("Verbatim");
  DocumentApp.getUi().showSidebar(page);
}

export function sidebarSettings(): SidebarSettings {
  const url = PropertiesService.getScriptProperties().getProperty("VERBATIM_URL") ?? LOCAL_PANE;
  return { url, language: language(), messages: messages().sidebar };
}
