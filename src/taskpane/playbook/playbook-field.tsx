import type { ReactNode } from "react";
import { LONGEST_LINE } from "../../features/playbook/playbook.ts";
import { TextField, type TextFieldProps } from "../controls/text-field.tsx";

export function PlaybookField(field: TextFieldProps): ReactNode {
  return <TextField size="small" maxLength={field.rows ? undefined : LONGEST_LINE} {...field} />;
}

interface ListFieldProps extends Pick<TextFieldProps, "label" | "hint" | "rows"> {
  readonly items: readonly string[] | undefined;
  readonly onChange: (items: string[]) => void;
}

/** An item a line. One that was typed over several lines of a file is still one item. */
export function ListField({ items = [], rows = 2, onChange, ...field }: ListFieldProps): ReactNode {
  return (
    <PlaybookField
      {...field}
      rows={rows}
      value={items.map((item) => item.replaceAll("\n", " ")).join("\n")}
      onChange={(text) => {
        onChange(text.split("\n"));
      }}
    />
  );
}
