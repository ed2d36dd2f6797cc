import { Button, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isolated } from "../../locales/isolated.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Prose } from "../controls/outside-text.tsx";
import { useLanguage } from "../shell/i18n.ts";
import { usePane } from "../shell/store.ts";
import { handOver, type HandOverTrouble } from "./hand-over.ts";
import type { MadeFile } from "./seal.ts";
import type { Ways } from "./ways.ts";

const useStyles = makeStyles({
  bar: {
    padding: tokens.spacingHorizontalM,
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
  },
});

type Result = HandOverTrouble | "opened" | "notOpened" | "inBrowser";

function base64Of({ content }: MadeFile): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      resolve((reader.result as string).replace(/^[^,]*,/, ""));
    };
    reader.onerror = reject;
    reader.readAsDataURL(new Blob([content]));
  });
}

interface SavingNoticeProps {
  readonly file: MadeFile;
  readonly ways: Ways;
}

/** It stands below the flows, in sight wherever the button was. */
export function SavingNotice({ file, ways }: SavingNoticeProps): ReactNode {
  const { t } = useTranslation();
  const [styles, layout, language] = [useStyles(), useLayout(), useLanguage()];
  const [last, setLast] = useState<{ file: MadeFile; result?: Result }>();
  const tried = last?.file === file ? last : undefined;
  const isBusy = tried !== undefined && !tried.result;
  const openInWord = /\.docx$/i.test(file.name) ? ways.openInWord : undefined;

  const trying = (way: () => Promise<Result>, ifFailed: Result) => (): void => {
    setLast({ file });
    void way()
      .catch((error: unknown) => {
        console.warn(error);
        return ifFailed;
      })
      .then((result) => {
        setLast({ file, result });
      });
  };
  async function inBrowser(): Promise<Result> {
    const handed = await handOver(file, language);
    if ("trouble" in handed) return handed.trouble;
    ways.openInBrowser(handed.url);
    return "inBrowser";
  }

  const said = tried?.result ?? (ways.isLinkDead ? "choose" : "unconfirmed");
  const isTrouble = ["tooLarge", "signIn", "failed", "notOpened"].includes(said);
  return (
    <section className={mergeClasses(layout.tight, styles.bar)} aria-label={t("save.title")}>
      <Notice intent={isTrouble ? "warning" : "info"}>
        {t(`save.${said}`, { name: isolated(file.name) })}
      </Notice>
      <div className={layout.row}>
        {openInWord && (
          <Button
            appearance={ways.isLinkDead ? "primary" : "secondary"}
            disabledFocusable={isBusy}
            onClick={trying(async () => {
              await openInWord(await base64Of(file));
              return "opened";
            }, "notOpened")}
          >
            {t("save.inWord")}
          </Button>
        )}
        <Button disabledFocusable={isBusy} onClick={trying(inBrowser, "failed")}>
          {t("save.throughBrowser")}
        </Button>
        <Button
          appearance="subtle"
          size="small"
          onClick={() => {
            usePane.setState({ saving: undefined });
          }}
        >
          {t("save.close")}
        </Button>
      </div>
      <Prose isQuiet>{t("save.sealed")}</Prose>
    </section>
  );
}
