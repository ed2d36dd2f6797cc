import { followLink } from "../save/follow-link.ts";
import { usePane } from "../shell/store.ts";

/** Where a link may fail in silence, the pane then offers other ways. */
export function download(name: string, content: BlobPart): void {
  const [file, { ways }] = [{ name, content }, usePane.getState()];
  if (!ways?.isLinkDead) followLink(file);
  if (ways) usePane.setState({ saving: file });
}
