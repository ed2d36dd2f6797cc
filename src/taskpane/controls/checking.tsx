import { Spinner } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

export function Checking(): ReactNode {
  return <Spinner size="tiny" label={useTranslation().t("check.working")} />;
}
