import { toastError } from "./toast";

export function toggleFullScreen(): void {
  (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
  ).catch(toastError);
}
