export const save = {
  title: "Saving a file",
  unconfirmed: "{{name}} should be in your downloads. If it is not, save it another way.",
  choose: "{{name}} is ready. This Word cannot download, so choose how to save it.",
  inWord: "Open in Word",
  throughBrowser: "Save through your browser",
  close: "Close",
  sealed:
    "On its way to your browser, the file waits on the server for up to two minutes. It is encrypted, and the server has no key.",
  opened:
    "Word was asked to open {{name}} as a new document. Save it there. Word adds your name to its properties, so save a file for the other side through your browser.",
  notOpened: "Word could not open {{name}}. Save it through your browser.",
  inBrowser:
    "Look for {{name}} in your browser. If no page opened, allow pop-up windows and try again.",
  tooLarge:
    "{{name}} is over 3 MB, which is too large to save that way. Open it in Word, or make it in the browser app.",
  signIn: "Sign in first, and then try again.",
  failed: "The server did not take the file. Try again.",
  arrived: "{{name}} is in your downloads. You can close this page.",
  again: "Download it again",
  gone: "This link works once, for two minutes. Go back to Verbatim and save the file again.",
};
