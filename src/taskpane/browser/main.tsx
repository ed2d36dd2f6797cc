import { connectToServer } from "../backend.ts";
import { languageFor } from "../i18n.ts";
import { mount } from "../mount.tsx";
import { openStorage, readSettings } from "../shell/storage.ts";
import { App } from "./app.tsx";

openStorage();
connectToServer(
  async ({ work }) => work && (await import("../firm/work-account.ts")).openWorkAccount(work),
);
void mount(readSettings().language ?? languageFor(navigator.language), <App />);
