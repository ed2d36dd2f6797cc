import { readFileSync } from "node:fs";
import { JSDOM } from "jsdom";
import type { TestWord } from "./test-word.ts";
import { NEWER_PROXIES } from "./newer-proxies.ts";

const read = (name: string) =>
  readFileSync(
    new URL(`../../node_modules/@microsoft/office-js/dist/${name}`, import.meta.url),
    "utf8",
  );

/**
 * Microsoft's own client library, pointed at `window.testWord` in place of Word. Its loader throws
 * on finding no Office around it, so what the loader would have set up is given here.
 */
export const OFFICE_LIBRARY = `
try {
${read("office.debug.js")}
} catch {}
${read("word-web-16.00.debug.js")}
${NEWER_PROXIES}
OfficeExtension.SessionBase._overrideSession = {
  _resolveRequestUrlAndHeaderInfo: async () => ({ url: "http://localhost/", headers: {} }),
  _createRequestExecutorOrNull() {
    const run = (window.wordRuns = (window.wordRuns ?? 0) + 1);
    return {
      async executeAsync(_data, _flags, message) {
        const { events, ...answer } = await testWord.answer({ ...JSON.parse(JSON.stringify(message.Body)), run });
        raiseEvents(events);
        return answer;
      },
    };
  },
};
window.Office = Object.create(Office, {
  onReady: { value: async () => ({ host: Office.HostType.Word }) },
  context: {
    value: {
      get displayLanguage() { return testWord.displayLanguage; },
      get officeTheme() { return testWord.officeTheme; },
      diagnostics: { platform: "Test host", version: "0" },
      requirements: {
        isSetSupported: (set, version) =>
          set === "WordApi" && Number(version ?? 1.1) <= testWord.faults.apiVersion,
      },
      document: {
        get url() { return testWord.url; },
        addHandlerAsync: (_event, handler) => { window.onSelectionChanged = handler; },
        async getSelectedDataAsync(type, done) {
          const value = type === "matrix" && await testWord.selectedCells();
          done(value ? { status: "succeeded", value } : { status: "failed", error: { code: 1001 } });
        },
        async getFileAsync(type, { sliceSize }, done) {
          const bytes = type === "compressed" && await testWord.openFile();
          if (!bytes) return done({ status: "failed", error: { code: 5001 } });
          const slice = (index) => bytes.slice(index * sliceSize, (index + 1) * sliceSize);
          done({ status: "succeeded", value: {
            sliceCount: Math.ceil(bytes.length / sliceSize),
            getSliceAsync: (index, give) => give({ status: "succeeded", value: { data: slice(index) } }),
            closeAsync: () => testWord.closeFile(),
          } });
        },
      },
    },
  },
});
`;

let window: JSDOM["window"] | undefined;

/** Makes `Word.run` in this process reach that test host. */
export function connectTo(word: TestWord) {
  if (!window) {
    ({ window } = new JSDOM("", { runScripts: "outside-only", url: "http://localhost/" }));
    window.testWord = word;
    window.eval(OFFICE_LIBRARY);
    for (const name of ["Office", "OfficeExtension", "Word"])
      Object.assign(globalThis, { [name]: window[name] as unknown });
  }
  window.testWord = word;
  return word;
}

/** Raises the events of what has been typed in the connected host since its last batch. */
export function raiseEvents(word: TestWord) {
  (window!.raiseEvents as (events: unknown) => void)(word.events.splice(0));
}
