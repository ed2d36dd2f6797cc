import { act, cleanup, waitFor } from "@testing-library/react";
import { IDBFactory } from "fake-indexeddb";
import "fake-indexeddb/auto";
import { afterEach, beforeEach, expect } from "vitest";
import { DocxHost } from "../../src/hosts/docx/docx-host.ts";
import { markupOf } from "../../src/hosts/docx/docx-markup.ts";
import { openDocument } from "../../src/taskpane/shell/open-document.ts";
import { openStorage } from "../../src/taskpane/shell/storage.ts";
import { usePane } from "../../src/taskpane/shell/store.ts";
import { docx, p } from "./build.ts";

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
  openStorage();
});
afterEach(cleanup);

export const hostOf = (text: string) =>
  DocxHost.open(
    docx(
      text
        .split("\n")
        .map((line) => p(line))
        .join(""),
    ),
  );

/** Opens a document as a pane that has just started does, with nothing but what is stored. */
export async function openInPane(host: DocxHost, place = "C:/deals/contract.docx") {
  cleanup();
  openDocument({
    address: { name: "contract.docx", place },
    host,
    markup: markupOf(host),
    canWrite: true,
    watchSelection(listener) {
      void host.selection().then(listener);
      return () => undefined;
    },
  });
  await waitFor(() => {
    const { document, candidates } = usePane.getState();
    expect(document ?? candidates[0]).toBeDefined();
  });
}

/** Tells the pane of a change that it did not make. */
export const notice = (host: DocxHost) =>
  act(async () => usePane.setState({ selection: await host.selection() }));
