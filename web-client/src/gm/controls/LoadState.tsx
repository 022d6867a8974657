import { CloudOff } from "lucide-preact";
import type { Loaded } from "../../net/loading";
import { Button, Empty, Loading } from "../../ui";

/** Stands in for something that has yet to arrive, or did not. */
export function LoadState({ of: { error, loading, reload } }: { of: Loaded<unknown> }) {
  if (loading || !error) return <Loading />;
  const retry = <Button onClick={reload}>Try again</Button>;
  return (
    <Empty icon={CloudOff} tone="bad" title="That did not load" action={retry}>
      {error}
    </Empty>
  );
}
