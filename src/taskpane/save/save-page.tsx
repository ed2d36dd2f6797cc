import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isolated } from "../../locales/isolated.ts";
import { Notice } from "../controls/notice.tsx";
import { languageFor, lazyFlow } from "../shell/i18n.ts";
import { mount } from "../shell/mount.tsx";
import { followLink } from "./follow-link.ts";
import { unseal, type MadeFile } from "./seal.ts";

// The page that the pane opens in the user's browser, to save a file that it could not.

const given = new URLSearchParams(location.hash.slice(1));
history.replaceState(null, "", location.pathname);

async function fetchFile(): Promise<MadeFile | undefined> {
  const id = encodeURIComponent(given.get("id") ?? "");
  const response = await fetch(`/v1/hand-over/${id}`, { method: "POST" });
  return response.ok ? unseal(given.get("key") ?? "", await response.arrayBuffer()) : undefined;
}

function Saved({ file }: { readonly file: MadeFile | undefined }): ReactNode {
  const { t } = useTranslation();
  if (!file) return <Notice intent="warning">{t("save.gone")}</Notice>;
  return (
    <Notice intent="success">
      <div>{t("save.arrived", { name: isolated(file.name) })}</div>
      <Button
        onClick={() => {
          followLink(file);
        }}
      >
        {t("save.again")}
      </Button>
    </Notice>
  );
}

const SavePage = lazyFlow(async () => {
  const file = await fetchFile().catch(() => undefined);
  if (file) followLink(file);
  return { default: () => <Saved file={file} /> };
});

void mount(
  languageFor(given.get("language") ?? navigator.language),
  <main>
    <SavePage />
  </main>,
);
