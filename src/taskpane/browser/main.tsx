import { Suspense } from "react";
import { connectToServer } from "../shell/backend.ts";
import { languageFor, lazyFlow } from "../shell/i18n.ts";
import { mount } from "../shell/mount.tsx";
import { openStorage, readSettings } from "../shell/storage.ts";
import { App } from "./app.tsx";

const TablePage = lazyFlow(async () => ({
  default: (await import("../table/table-page.tsx")).TablePage,
}));

openStorage();
connectToServer(
  async ({ work }) => work && (await import("../firm/work-account.ts")).openWorkAccount(work),
);
void mount(
  readSettings().language ?? languageFor(navigator.language),
  new URLSearchParams(location.search).has("table") ? (
    <Suspense>
      <TablePage />
    </Suspense>
  ) : (
    <App />
  ),
);
