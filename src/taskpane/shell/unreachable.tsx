import { Link } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Notice } from "../controls/notice.tsx";
import { askAiStatus } from "./backend.ts";

/** Says what the server did not give, and offers to ask it again. */
export function Unreachable({ children }: { readonly children: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Notice intent="warning">
      {children}{" "}
      <Link inline onClick={askAiStatus}>
        {t("ai.retry")}
      </Link>
    </Notice>
  );
}
