import { useTranslation } from "react-i18next";
import type { Place } from "../../core/language/countries.ts";
import { useLanguage } from "../shell/i18n.ts";

export function usePlaceName(): (place: Place) => string {
  const { t } = useTranslation();
  const names = new Intl.DisplayNames(useLanguage(), { type: "region" });
  return (place) =>
    place === "other" ? t("playbook.otherCountry") : (names.of(place.toUpperCase()) ?? place);
}
