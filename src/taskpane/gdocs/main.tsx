import { DocsHost } from "../../hosts/gdocs/docs-host.ts";
import { connectToServer } from "../shell/backend.ts";
import { languageFor } from "../shell/i18n.ts";
import { mount } from "../shell/mount.tsx";
import { NotInEditor } from "../shell/not-in-editor.tsx";
import { openStorage, readSettings } from "../shell/storage.ts";
import { meetSidebar } from "./bridge.ts";
import { DocsPane } from "./docs-pane.tsx";

async function start(): Promise<void> {
  if (parent === window)
    return mount(languageFor(navigator.language), <NotInEditor message="gdocs.notInDocs" />);

  const { addOn, language } = await meetSidebar();
  openStorage();
  const account = { token: async () => (await addOn.identityToken()) ?? undefined };
  connectToServer(({ takesIdentity }) => Promise.resolve(takesIdentity ? account : undefined));
  return mount(
    readSettings().language ?? languageFor(language),
    <DocsPane host={new DocsHost(addOn)} addOn={addOn} />,
    {
      // The editor around the sidebar is always light.
      isDark: () => false,
      // Docs has suggestions and not tracked changes.
      reword: ({ gdocs }) => gdocs.instead,
    },
  );
}

void start();
