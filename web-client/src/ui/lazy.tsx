import { signal } from "@preact/signals";
import { CloudOff } from "lucide-preact";
import type { ComponentType, FunctionComponent } from "preact";
import { Button } from "./Button";
import { Empty, Loading } from "./Panel";

/** A component whose code is fetched when it is first drawn. `StandIn` is drawn until then, and if that fails. */
export function lazy<P extends object>(
  load: () => Promise<ComponentType<P>>,
  StandIn?: ComponentType<P>,
): FunctionComponent<P> {
  const loaded = signal<ComponentType<P> | null>(null);
  let started = false;
  return (props) => {
    if (!started) {
      started = true;
      load()
        .catch(() => StandIn ?? NotLoaded)
        .then((component) => {
          loaded.value = component;
        });
    }
    const Component = loaded.value ?? StandIn;
    return Component ? <Component {...props} /> : <Loading />;
  };
}

function NotLoaded() {
  const reload = <Button onClick={() => location.reload()}>Reload</Button>;
  return (
    <Empty icon={CloudOff} tone="bad" title="This part did not load" action={reload}>
      The server is out of reach, or has been updated. Reloading loses nothing at the table.
    </Empty>
  );
}
