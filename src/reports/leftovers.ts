import type { TFunction } from "i18next";
import type { Leftover } from "../core/document/removal.ts";

export function leftoverInWords({ kind, text, place, near }: Leftover, t: TFunction): string {
  return t(near === "" ? "negotiate.leftover.placed" : "negotiate.leftover.placedNear", {
    what: t(`negotiate.leftover.what.${kind}`, { text }),
    place: t(`negotiate.leftover.place.${place}`),
    near,
  });
}
