import type { ReactNode } from "react";
import { isWritable } from "../../core/edit/wording.ts";
import { updateSettings } from "../shell/storage.ts";
import { usePane } from "../shell/store.ts";
import { TextField, type TextFieldProps } from "./text-field.tsx";

/** The name that tracked changes will carry. It is the same setting wherever it is asked for. */
export function AuthorField(
  field: Pick<TextFieldProps, "label" | "hint" | "autoFocus">,
): ReactNode {
  const author = usePane(({ settings }) => settings.author);
  return (
    <TextField
      {...field}
      value={author}
      maxLength={255}
      onChange={(name) => {
        if (isWritable(name)) updateSettings({ author: name });
      }}
    />
  );
}
