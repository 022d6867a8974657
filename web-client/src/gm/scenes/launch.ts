import { navigate } from "../../app/router";
import type { Setup } from "../../games/registry";
import type { StartSample } from "../../net/types";
import { useGm } from "../table";

/** Starts a scene and goes to the bridge. Comes to false if the table refused it. */
export function useLaunch() {
  const { send, page } = useGm();
  return async (command: Setup | StartSample) => {
    const started = await send(command);
    if (started) navigate(page());
    return started;
  };
}
