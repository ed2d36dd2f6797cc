import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Page } from "playwright-core";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { LOCALES } from "../../src/locales/all.ts";
import { openSidebar } from "../gdocs-host/editor-page.ts";
import { openInDocs } from "../gdocs-host/open-in-docs.ts";
import { launchChromium, newPage, openWordPane, startServer } from "../support/browser.ts";
import { docx, p } from "../support/build.ts";
import { makeCertificate } from "../support/certificate.ts";
import { AUDIENCE, startIssuer, TENANT } from "../support/issuer.ts";
import { button, expectAccessible, finished, openTab, reload } from "../support/pane.ts";
import { proposes, startScriptedModel } from "../support/scripted-model.ts";
import { bearing, TEAM_TOKEN } from "../support/server.ts";
import { TestWord } from "../word-host/test-word.ts";

const { en, fa } = LOCALES;
const CONTRACT = docx([
  p("Between Alpha Ltd (the “Customer”) and Beta Ltd (the “Supplier”)."),
  p("1. Pay by cheque."),
  p("2. Cash only."),
]);
const EDITS = [
  { quote: "cheque", replacement: "transfer" },
  { quote: "not there", replacement: "anything" },
];

const [browser, certificate] = await Promise.all([launchChromium(), makeCertificate()]);
const issuer = await startIssuer(certificate.pem);
const library = mkdtempSync(path.join(tmpdir(), "verbatim-"));
writeFileSync(
  path.join(library, "house.yaml"),
  "name: House <b>rules</b>\nrules:\n  - title: Payment\n    position: Fair terms.\n",
);
writeFileSync(path.join(library, "broken.yaml"), "rules: 3");
writeFileSync(path.join(library, "Notices.docx"), docx([p("Notices must be in writing.")]));
afterAll(async () => {
  await browser.close();
  issuer.stop();
  certificate.remove();
  rmSync(library, { recursive: true });
});

async function start(signIn: Record<string, string>, locale = "en") {
  const model = await startScriptedModel(proposes(...EDITS));
  const server = await startServer({
    ...model.environment,
    ...signIn,
    VERBATIM_LIBRARY: library,
    NODE_EXTRA_CA_CERTS: certificate.files.ca,
  });
  const { page, errors } = await newPage(browser, { locale, ignoreHTTPSErrors: true });
  onTestFinished(async () => {
    server.stop();
    await page.close();
    expect(errors).toEqual([]);
  });
  return { model, server, page };
}

async function askForEdit(pane: Page, words = en) {
  await pane.getByLabel(words.edit.instruction).fill("Use transfers");
  await button(pane, words.edit.suggest).click();
  await pane.getByRole("article").getByText("transfer").waitFor();
}

it("takes the team's token, then offers AI and the firm's playbooks and clauses", async () => {
  const { page, server } = await start({ VERBATIM_TOKEN: TEAM_TOKEN }, "fa");
  await page.addInitScript(`window.posted = "";
    window.Worker = class extends Worker {
      postMessage(message) {
        posted += JSON.stringify(message);
        super.postMessage(message);
      }
    }`);
  const word = new TestWord(CONTRACT);
  const { select } = await openWordPane(page, server.url, word, { displayLanguage: "fa" });
  const enter = async (token: string) => {
    await page.getByLabel(fa.firm.signIn.token).fill(token);
    await button(page, fa.firm.signIn.action).click();
  };
  await select("Pay by cheque");
  await page.getByText(fa.firm.signIn.needed).waitFor();
  await expectAccessible(page);

  await enter("wrong");
  await page.getByText(fa.firm.signIn.refused).waitFor();
  // As it comes from a right-to-left message and a Persian keyboard.
  await enter(`\u200E${TEAM_TOKEN.replace("7", "۷")} `);
  await askForEdit(page, fa);
  const toWorker = await page.evaluate("posted");
  expect(toWorker).toContain("Use transfers");
  expect(toWorker).not.toContain(TEAM_TOKEN);

  await openTab(page, fa.review.title);
  await page.getByRole("radio", { name: "Customer" }).check();
  const firms = page.locator(`optgroup[label="${fa.firm.playbooks}"]`);
  expect(await firms.textContent()).toBe("House <b>rules</b>");
  await page.getByText("broken.yaml").waitFor();
  await expectAccessible(page);

  await openTab(page, fa.draft.title);
  await page.getByText(fa.draft.own.title).click();
  const clause = page.getByRole("group", { name: "Notices" });
  await button(clause, fa.draft.own.insert).click();
  await button(clause, fa.card.apply).click();
  await clause.getByText(fa.card.applied).waitFor();
  await expectAccessible(page);

  const metrics = () => fetch(`${server.url}/metrics`, { headers: bearing(TEAM_TOKEN) });
  await expect
    .poll(async () => (await metrics()).text())
    .toContain('verbatim_refused_edits_total{reason="missing"} 1\n');

  await reload(page);
  await openTab(page, fa.edit.title);
  await page.getByLabel(fa.edit.instruction).waitFor();
  await button(page, fa.settings.title).click();
  await button(page, fa.firm.signIn.forget).click();
  await page.getByText(fa.firm.signIn.needed).waitFor();
});

/** The pane hears that the issuer is Microsoft. Nothing is sent there. */
const offerMicrosoft = (page: Page) =>
  page.route("**/v1/status", async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(
      issuer.url,
      `https://login.microsoftonline.com/${TENANT}/v2.0`,
    );
    await route.fulfill({ response, body });
  });

it("signs in through Word's own account, asking only for consent, and renews a token that ran out", async () => {
  const { page, server } = await start(issuer.environment);
  const asked: { method: string; tokenParams: object }[] = [];
  const tokens: string[] = [];
  // Office's side of nested app authentication, as Microsoft's library speaks to it.
  await page.exposeFunction("broker", async (message: string) => {
    const { requestId, ...request } = JSON.parse(message);
    const reply = (more: object) =>
      JSON.stringify({ messageType: "NestedAppAuthResponse", requestId, success: true, ...more });
    if (request.method === "GetInitContext")
      return reply({ initContext: { sdkName: "Office", sdkVersion: "1" } });
    asked.push(request);
    if (!asked.some(({ method }) => method === "GetTokenPopup"))
      return reply({ success: false, error: { status: "USER_INTERACTION_REQUIRED" } });
    tokens.push(await issuer.mint({ jti: String(tokens.length) }));
    return reply({
      token: { access_token: tokens.at(-1), id_token: tokens.at(-1), expires_in: 3600 },
      account: { environment: new URL(issuer.url).host, username: "lawyer", tenantId: TENANT },
    });
  });
  await page.addInitScript(`window.nestedAppAuthBridge = {
    addEventListener(_, listener) { this.listener = listener; },
    postMessage(message) { broker(message).then(this.listener); },
  }`);
  await offerMicrosoft(page);
  const { select } = await openWordPane(page, server.url, new TestWord(CONTRACT), {
    displayLanguage: "en",
    sets: ["NestedAppAuth"],
  });
  await select("Pay by cheque");

  await button(page, en.firm.signIn.withAccount).click();
  await page.getByLabel(en.edit.instruction).waitFor();
  const before = tokens.length;
  // The server sees the pane's token as it will be in an hour.
  const expired = bearing(await issuer.mint({ exp: 1 }));
  await page.route(
    "**/v1/roles/edit",
    (route) => route.continue({ headers: { ...route.request().headers(), ...expired } }),
    { times: 1 },
  );
  await askForEdit(page);

  expect(tokens).toHaveLength(before + 1);
  expect(asked[0]).toMatchObject({
    method: "GetToken",
    tokenParams: { clientId: AUDIENCE, scope: `api://${AUDIENCE}/access_as_user` },
  });
  expect(asked.filter(({ method }) => method === "GetTokenPopup")).toHaveLength(1);
});

it.each([
  ["an issuer that is not Microsoft", ["NestedAppAuth"], false],
  ["a Word that has no nested sign-in", [], true],
])("signs in through Office's dialog for %s", async (_, sets, isMicrosoft) => {
  const { page, server } = await start(issuer.environment);
  if (isMicrosoft) await offerMicrosoft(page);
  const { page: dialog, errors } = await newPage(browser, { ignoreHTTPSErrors: true });
  await dialog.exposeFunction("messageParent", (message: string) =>
    page.evaluate(
      `hear[Office.EventType.DialogMessageReceived](${JSON.stringify({ message, origin: server.url })})`,
    ),
  );
  await dialog.route("https://appsforoffice.microsoft.com/**", (route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: `history.pushState = history.replaceState = null;
        window.Office = { onReady: async () => {}, context: { ui: { messageParent } } };`,
    }),
  );
  await page.exposeFunction(
    "showDialog",
    (url: string) => void dialog.goto(url, { waitUntil: "commit" }),
  );
  await page.exposeFunction("closeDialog", () => dialog.close());
  const { select } = await openWordPane(page, server.url, new TestWord(CONTRACT), {
    ...{ displayLanguage: "en", sets },
    script: `window.hear = {};
      Office.context.ui = { displayDialogAsync(url, _, done) {
        done({ status: "succeeded", value: { addEventHandler: (type, handler) => { hear[type] = handler; }, close: closeDialog } });
        showDialog(url);
      } };`,
  });
  await select("Pay by cheque");

  await button(page, en.firm.signIn.withAccount).click();
  await askForEdit(page);

  expect([dialog.isClosed(), errors]).toEqual([true, []]);
});

it("signs in to the browser app through the issuer's own window, and stays signed in", async () => {
  issuer.state.visits.length = 0;
  const { page, server } = await start(issuer.environment);
  await page.goto(server.url);

  await button(page, en.firm.signIn.withAccount).waitFor();
  // The sample's review moves the stage on, and its button fades from one colour to another.
  await page.getByRole("article").first().waitFor();
  await finished(page);
  await expectAccessible(page);
  await button(page, en.firm.signIn.withAccount).click();
  await page.getByText(en.firm.signIn.needed).waitFor({ state: "detached" });
  await reload(page);

  await openTab(page, en.edit.title);
  await page.getByLabel(en.edit.instruction).waitFor();
  expect(issuer.state.visits.filter((one) => one.endsWith("/authorize"))).toHaveLength(1);
});

it("signs in to Docs with Google's identity token, and turns away another domain's", async () => {
  const { server, model } = await start(issuer.environment);
  const openAs = async (hd: string) => {
    const docs = await openInDocs(CONTRACT, undefined, undefined, {
      built: "dist/apps-script",
      properties: { VERBATIM_URL: server.url },
      identity: await issuer.mint({ tid: undefined, hd }),
    });
    docs.user.select("Pay by cheque");
    return (await openSidebar(browser, docs)).findPane();
  };

  const outsider = await openAs("another-firm");
  await outsider.getByText(en.firm.signIn.refused).waitFor();
  await outsider.getByLabel(en.edit.wording).waitFor();
  await askForEdit(await openAs(TENANT));

  // One of its quotes is false, so the draft is asked for twice.
  expect(model.requests).toHaveLength(2);
});
