export function chooseFile(accept: string, onChosen: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.onchange = () => {
    if (input.files?.[0]) onChosen(input.files[0]);
  };
  input.click();
}
