import { Notice } from "./Panel";
import { currentToast, openDialogs } from "./toast";

export function Toasts({ within }: { within?: string }) {
  const shown = openDialogs.value.at(-1) === within ? currentToast.value : null;
  return (
    <div class="toasts" role="status">
      {shown && (
        <Notice key={shown.text} tone={shown.tone}>
          {shown.text}
        </Notice>
      )}
    </div>
  );
}
