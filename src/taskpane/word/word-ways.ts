import type { Ways } from "../save/ways.ts";

export function wordWays(): Ways {
  const { platform, requirements } = Office.context;
  return {
    // office-js issues 3385 and 4681. The iPad has the same web view.
    isLinkDead: platform === Office.PlatformType.Mac || platform === Office.PlatformType.iOS,
    openInWord: (base64) =>
      Word.run(async (context) => {
        context.application.createDocument(base64).open();
        await context.sync();
      }),
    openInBrowser(url) {
      if (requirements.isSetSupported("OpenBrowserWindowApi", "1.1"))
        Office.context.ui.openBrowserWindow(url);
      else window.open(url, "_blank", "noopener");
    },
  };
}
