import { languageFor } from "../i18n.ts";
import { mount } from "../mount.tsx";
import { openSettings } from "../settings.ts";
import { App } from "./app.tsx";

const settings = openSettings(() => localStorage);
void mount(
  settings.read().language ?? languageFor(navigator.language),
  <App settings={settings} />,
);
