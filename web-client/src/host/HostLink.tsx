import { SatelliteDish } from "lucide-preact";
import { href, route } from "../app/router";
import { LinkButton } from "../ui";
import { hostKey } from "./key";

const NAME = "Host’s page";

/** The way to the host's page, for a browser that has been given its key. */
export function HostLink({ iconOnly }: { iconOnly?: boolean }) {
  if (!hostKey.value || route.value.path[0] === "host") return null;
  if (iconOnly) {
    return (
      <a
        class="button button-quiet button-icon host-link-icon"
        href={href(["host"])}
        title={NAME}
        aria-label={NAME}
      >
        <SatelliteDish size={18} aria-hidden="true" />
      </a>
    );
  }
  return (
    <LinkButton variant="quiet" size="small" icon={SatelliteDish} href={href(["host"])} class="host-link">
      {NAME}
    </LinkButton>
  );
}
