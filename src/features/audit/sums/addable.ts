import { says } from "../../../core/language/audit/cues.ts";
import type { Column } from "../grid/grid.ts";

/** False for rates, readings and the like, under which a total is no sum. */
export const isAddable = ({ heading, isPercent }: Column): boolean =>
  !says(heading, "running") &&
  (isPercent
    ? !says(heading, "tax", "discount", "level", "rate")
    : !says(heading, "rate") || says(heading, "total"));
