import { Checkbox } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isolated } from "../../locales/isolated.ts";
import { Notice } from "../controls/notice.tsx";
import type { SavedCard } from "./card.ts";

const WHY = {
  added: "values.why",
  dropped: "values.why",
  carried: "values.whyCarried",
  private: "values.whyPrivate",
  unmatched: "values.whyUnmatched",
} as const;

export function UntracedValues({
  card,
  onChange,
}: {
  readonly card: SavedCard;
  readonly onChange: (card: SavedCard) => void;
}): ReactNode {
  const { t } = useTranslation();
  const { untraced, confirmed } = card;
  return (
    <Notice intent="warning">
      {[...new Set(untraced.map(({ change }) => WHY[change]))].map((why) => (
        <div key={why}>{t(why)}</div>
      ))}
      {untraced.map(({ text, change }) => (
        <div key={text}>
          <Checkbox
            label={t(`values.${change}`, { text: isolated(text) })}
            checked={confirmed.includes(text)}
            onChange={(_, { checked }) => {
              onChange({
                ...card,
                confirmed: checked ? [...confirmed, text] : confirmed.filter((one) => one !== text),
              });
            }}
          />
        </div>
      ))}
    </Notice>
  );
}
