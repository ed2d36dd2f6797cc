/** How a file can leave a pane that an editor holds. */
export interface Ways {
  /** True where a download is known to do nothing. */
  readonly isLinkDead: boolean;
  /** Opens a .docx as a new document. */
  readonly openInWord?: (base64: string) => Promise<void>;
  readonly openInBrowser: (url: string) => void;
}
