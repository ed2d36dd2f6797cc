import { Checkbox } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MAX_EDIT_LENGTH } from "../../core/edit/edit.ts";
import { secretsAround } from "../../core/proposal/gates/leaks.ts";
import { slipsIn } from "../../core/proposal/gates/slips.ts";
import { TextField } from "../controls/text-field.tsx";
import type { Card, SavedCard } from "./card.ts";
import { SlipsNotice } from "./slips-notice.tsx";

interface CommentFieldProps {
  readonly card: Card;
  readonly secrets?: (card: Card) => readonly string[];
  readonly onChange: (card: SavedCard) => void;
}

export function CommentField({ card, secrets, onChange }: CommentFieldProps): ReactNode {
  const { t } = useTranslation();
  const {
    saved,
    edits: [edit],
  } = card;
  return (
    <>
      <Checkbox
        label={t("card.addComment")}
        checked={saved.sendsComment}
        onChange={(_, { checked }) => {
          onChange({ ...saved, sendsComment: checked === true });
        }}
      />
      {saved.sendsComment && (
        <>
          <TextField
            label={t("card.comment")}
            size="small"
            rows={3}
            maxLength={MAX_EDIT_LENGTH}
            value={saved.comment}
            onChange={(comment) => {
              onChange({ ...saved, comment });
            }}
          />
          {secrets && edit && (
            <SlipsNotice slips={slipsIn(saved.comment, secretsAround(edit, secrets(card)))} />
          )}
        </>
      )}
    </>
  );
}
