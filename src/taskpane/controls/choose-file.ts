export function chooseFiles(
  accept: string,
  onChosen: (files: [File, ...File[]]) => void,
  multiple = true,
): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple });
  input.onchange = () => {
    const [first, ...others] = input.files ?? [];
    if (first) onChosen([first, ...others]);
  };
  input.click();
}

export function chooseFile(accept: string, onChosen: (file: File) => void): void {
  chooseFiles(
    accept,
    ([file]) => {
      onChosen(file);
    },
    false,
  );
}
