import type { WorkOffer } from "../../server/api.ts";
import { isMicrosoft, type Account } from "../firm/account.ts";
import { connectToServer } from "../shell/backend.ts";
import { languageFor } from "../shell/i18n.ts";
import { mount } from "../shell/mount.tsx";
import { NotInEditor } from "../shell/not-in-editor.tsx";
import { openDocument } from "../shell/open-document.ts";
import { Pane } from "../shell/pane.tsx";
import { SelfCheckPanel } from "../shell/self-check-panel.tsx";
import { openStorage, readSettings } from "../shell/storage.ts";
import { usePane } from "../shell/store.ts";
import { wordWays } from "./word-ways.ts";
import { createWordWorkspace } from "./word-workspace.ts";

/** Older Words give no theme, and only some say outright whether theirs is dark. */
function isOfficeDark(): boolean | undefined {
  const theme = Office.context.officeTheme as Partial<Office.OfficeTheme> | undefined;
  const green = /^#?[\da-f]{2}([\da-f]{2})[\da-f]{2}$/i.exec(theme?.bodyBackgroundColor ?? "")?.[1];
  return green === undefined ? theme?.isDarkTheme : Number.parseInt(green, 16) < 128;
}

/** Older Words, and one that nobody is signed in to, cannot say. */
async function findLogin(): Promise<string | undefined> {
  try {
    return (await Office.auth.getAuthContext()).userPrincipalName;
  } catch {
    return undefined;
  }
}

/** Office gets tokens only from Microsoft, and only in a Word that is new enough. */
async function openAccount(offer: WorkOffer): Promise<Account> {
  return isMicrosoft(offer.issuer) &&
    Office.context.requirements.isSetSupported("NestedAppAuth", "1.1")
    ? (await import("../firm/work-account.ts")).openWorkAccount(offer, findLogin)
    : (await import("./dialog-account.ts")).openDialogAccount();
}

async function start(): Promise<void> {
  const isInWord = "Office" in window && (await Office.onReady()).host === Office.HostType.Word;
  if (!isInWord)
    return mount(languageFor(navigator.language), <NotInEditor message="word.notInWord" />);

  openStorage(Office.context.partitionKey);
  connectToServer(async ({ work }) => work && openAccount(work));
  usePane.setState({ ways: wordWays() });
  openDocument(createWordWorkspace());
  const pane = (
    <Pane opensOn="edit">
      <SelfCheckPanel
        check={async () => (await import("../../hosts/word/self-check.ts")).checkThisWord()}
      />
    </Pane>
  );
  return mount(readSettings().language ?? languageFor(Office.context.displayLanguage), pane, {
    isDark: isOfficeDark,
  });
}

void start();
