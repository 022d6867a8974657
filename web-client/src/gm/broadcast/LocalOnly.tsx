import { serverInfo } from "../../net/loading";
import { addresses } from "../../reach/addresses";
import { Notice } from "../../ui";

/** Warns while the watch link has no address on the internet. */
export function LocalOnly() {
  const info = serverInfo();
  if (!info || (addresses.value ?? info).public_url) return null;
  return (
    <Notice tone="warn">
      Ionwake knows of no internet address, so the QR code may work only on your own network. For a stream’s
      viewers, first choose “Invite over the internet” on the host’s page.
    </Notice>
  );
}
