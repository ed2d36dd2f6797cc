import { Link } from "@fluentui/react-components";
import { Fragment, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { usePane } from "../shell/store.ts";

const RECIPES = [
  ["hosted", "OPENAI_API_KEY=…\nVERBATIM_MODEL=…"],
  ["ollama", "OPENAI_BASE_URL=http://127.0.0.1:11434/v1\nVERBATIM_MODEL=…"],
  ["llama", "OPENAI_BASE_URL=http://127.0.0.1:8080/v1\nVERBATIM_MODEL=local"],
] as const;

export function AiOff(): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const [showsHow, setShowsHow] = useState(false);
  // The pane is asking for a sign-in, and settings for a server would mislead.
  if (usePane(({ signedOut }) => signedOut)) return null;
  return (
    <>
      <Notice intent="info">
        <strong>{t("ai.off")}</strong>
        <div>{t("ai.offDetail")}</div>
        <Link
          inline
          aria-expanded={showsHow}
          onClick={() => {
            setShowsHow(!showsHow);
          }}
        >
          {t("ai.how")}
        </Link>
      </Notice>
      {showsHow && (
        <div className={layout.tight}>
          <p className={layout.prose}>{t("ai.restart")}</p>
          {RECIPES.map(([name, settings]) => (
            <div key={name} className={layout.tight}>
              <p className={layout.quiet}>{t(`ai.${name}`)}</p>
              <pre className={layout.code} dir="ltr">
                {settings.split(/(?<==)/).map((piece, index) => (
                  <Fragment key={index}>
                    {piece}
                    <wbr />
                  </Fragment>
                ))}
              </pre>
            </div>
          ))}
        </div>
      )}
    </>
  );
}
