import { Link } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Notice } from "../controls/notice.tsx";

/** For someone who has opened the page of Word's pane, or of Docs', on its own. */
export function NotInEditor({
  message,
}: {
  readonly message: "word.notInWord" | "gdocs.notInDocs";
}): ReactNode {
  const { t } = useTranslation();
  return (
    <Notice intent="info">
      {t(message)}{" "}
      <Link inline href="/">
        {t("word.openApp")}
      </Link>
    </Notice>
  );
}
