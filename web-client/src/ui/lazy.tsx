import { signal } from "@preact/signals";
import { CloudOff } from "lucide-preact";
import type { ComponentType, FunctionComponent } from "preact";
import { Button } from "./Button";
import { Empty, Loading } from "./Panel";

/** A component whose code is fetched when it is first drawn. */
export function lazy<P extends object>(load: () => Promise<ComponentType<P>>): FunctionComponent<P> {
  const loaded = signal<ComponentType<P> | null>(null);
  let started = false;
  return (props) => {
    if (!started) {
      started = true;
      load()
        .catch(() => NotLoaded)
        .then((component) => {
          loaded.value = component;
        });
    }
    const Component = loaded.value;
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
