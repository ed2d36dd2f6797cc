import type { Account } from "../firm/account.ts";

/** Signs in through Office's dialog. Its storage is not the pane's, so a token that runs out takes another click. */
export function openDialogAccount(): Account {
  let token: string | undefined;
  return {
    token: () => Promise.resolve(token),
    signIn: () =>
      new Promise((resolve, reject) => {
        const url = `${location.origin}/sign-in-dialog.html`;
        Office.context.ui.displayDialogAsync(url, { width: 30, height: 60 }, (opened) => {
          if (opened.status === Office.AsyncResultStatus.Failed) {
            reject(new Error(opened.error.message));
            return;
          }
          const dialog = opened.value;
          dialog.addEventHandler(Office.EventType.DialogEventReceived, () => {
            reject(new Error("The sign-in dialog was closed"));
          });
          dialog.addEventHandler(Office.EventType.DialogMessageReceived, (event) => {
            // Older Words give no origin, and pass on only our own pages' messages.
            if ("error" in event || (event.origin ?? location.origin) !== location.origin) return;
            dialog.close();
            token = event.message || undefined;
            if (token) resolve();
            else reject(new Error("The issuer gave no token"));
          });
        });
      }),
  };
}
