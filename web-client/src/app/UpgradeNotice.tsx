import { X } from "lucide-preact";
import { useState } from "preact/hooks";
import { reloadByHand } from "../net/upgrade";
import { Button, IconButton } from "../ui";

export function UpgradeNotice() {
  const [dismissed, setDismissed] = useState(false);
  return (
    <div role="status">
      {reloadByHand.value && !dismissed && (
        <div class="app-upgrade">
          <p class="grow">Ionwake was updated. Reload when it suits you.</p>
          <Button onClick={() => location.reload()}>Reload</Button>
          <IconButton icon={X} label="Dismiss" onClick={() => setDismissed(true)} />
        </div>
      )}
    </div>
  );
}
