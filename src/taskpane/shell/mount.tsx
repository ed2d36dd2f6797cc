import {
  FluentProvider,
  makeStaticStyles,
  webDarkTheme,
  webLightTheme,
  type Theme,
} from "@fluentui/react-components";
import { useEffect, useSyncExternalStore, type ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { LANGUAGES, type LanguageCode } from "../../core/language/language.ts";
import { startTranslating, useLanguage, type Reword } from "./i18n.ts";

const FONTS = `"Segoe UI", system-ui, "Noto Sans", "Noto Sans Arabic", Tahoma, sans-serif`;
const LIGHT: Theme = { ...webLightTheme, fontFamilyBase: FONTS };
const DARK: Theme = { ...webDarkTheme, fontFamilyBase: FONTS };
const darkScheme = matchMedia("(prefers-color-scheme: dark)");

const useGlobalStyles = makeStaticStyles({
  "html, body, #root, #root > div": { height: "100%", margin: 0 },
  "*": { boxSizing: "border-box" },
  // A badge has room for one line.
  ".fui-Badge": { whiteSpace: "nowrap", flexShrink: 0 },
  // Fluent's line is too short for the dots under an Arabic yeh.
  ".fui-Tab > .fui-Tab__content": { overflow: "visible" },
  ".fui-Select > .fui-Select__select": { lineHeight: 1.8 },
});

/** Word has no event for a change of theme, so it is also read whenever the pane gets the focus. */
function watchTheme(listener: () => void): () => void {
  darkScheme.addEventListener("change", listener);
  window.addEventListener("focus", listener);
  return () => {
    darkScheme.removeEventListener("change", listener);
    window.removeEventListener("focus", listener);
  };
}

interface ShellProps {
  /** The host's own theme, where it has one. */
  readonly isDark?: () => boolean | undefined;
  readonly children: ReactNode;
}

function Shell({ isDark, children }: ShellProps): ReactNode {
  useGlobalStyles();
  const language = useLanguage();
  const dark = useSyncExternalStore(watchTheme, () => isDark?.() ?? darkScheme.matches);
  const { direction } = LANGUAGES[language];
  useEffect(() => {
    Object.assign(document.documentElement, { lang: language, dir: direction });
    document.documentElement.style.colorScheme = dark ? "dark" : "light";
  }, [language, direction, dark]);
  return (
    <FluentProvider theme={dark ? DARK : LIGHT} dir={direction}>
      {children}
    </FluentProvider>
  );
}

export async function mount(
  language: LanguageCode,
  content: ReactNode,
  { isDark, reword }: { readonly isDark?: ShellProps["isDark"]; readonly reword?: Reword } = {},
): Promise<void> {
  await startTranslating(language, reword);
  const root = document.getElementById("root");
  if (!root) throw new Error("The page has no #root");
  createRoot(root).render(<Shell isDark={isDark}>{content}</Shell>);
}
