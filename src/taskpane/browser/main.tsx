import { connectToServer } from "../shell/backend.ts";
import { languageFor } from "../shell/i18n.ts";
import { mount } from "../shell/mount.tsx";
import { openStorage, readSettings } from "../shell/storage.ts";
import { App } from "./app.tsx";

openStorage();
connectToServer(
  async ({ work }) => work && (await import("../firm/work-account.ts")).openWorkAccount(work),
);
void mount(readSettings().language ?? languageFor(navigator.language), <App />);
