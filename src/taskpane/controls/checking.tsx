import { Spinner } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { usePane } from "../shell/store.ts";

/** After a fault, what it waits for may never come. */
export function Checking(): ReactNode {
  const { t } = useTranslation();
  const hasFailed = usePane(({ fault }) => fault !== undefined);
  return !hasFailed && <Spinner size="tiny" label={t("check.working")} />;
}
