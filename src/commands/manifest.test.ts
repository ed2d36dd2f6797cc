import { OfficeAddinManifest } from "office-addin-manifest";
import { expect, it } from "vitest";
import { LOCAL_ORIGIN, manifestFor } from "./manifest.ts";

const manifest = manifestFor(LOCAL_ORIGIN);

it("manifest.xml is up to date (npx vitest run manifest -u writes it)", async () => {
  await expect(manifest).toMatchFileSnapshot("../../manifest.xml");
});

it("defines every resource that it refers to, within Office's lengths", () => {
  const used = new Set(Array.from(manifest.matchAll(/resid="(.+?)"/g), ([, id]) => id));

  expect([...used].filter((id) => id.length > 32 || !manifest.includes(` id="${id}"`))).toEqual([]);
  expect(
    Array.from(manifest.matchAll(/Value="(.+?)"/g), ([, text]) => text).filter(
      (text) => text.length > 125,
    ),
  ).toEqual([]);
});

it("is read by Microsoft's parser as a Word task pane", async () => {
  expect(await OfficeAddinManifest.readManifestFile("manifest.xml")).toMatchObject({
    displayName: "Verbatim",
    hosts: ["Document"],
    officeAppType: "TaskPaneApp",
    permissions: "ReadWriteDocument",
  });
});
