import { Compass, TriangleAlert } from "lucide-preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { HomePage } from "../home/HomePage";
import { JoinPage } from "../home/JoinPage";
import { noteCrash } from "../net/upgrade";
import { Button, Empty, LinkButton, lazy } from "../ui";
import { Toasts } from "../ui/Toasts";
import { isFramed, NotInFrames } from "./Framed";
import { LegalPage } from "./LegalPage";
import { Page } from "./Page";
import { route } from "./router";
import { SCREENS } from "./screens";
import { TableRoute } from "./TableRoute";
import { UpgradeNotice } from "./UpgradeNotice";

const HostPage = lazy(() => import("../host/HostPage").then((module) => module.HostPage));

export function App() {
  // Preact calls this as a method, and the browser's own function refuses a `this` that is not the window.
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  return (
    <>
      {error ? <Crashed /> : <Routed />}
      <UpgradeNotice />
      <Toasts />
    </>
  );
}

function Routed() {
  const [screen, id] = route.value.path;
  if (!screen) return <HomePage />;
  if (screen === "legal") return <LegalPage />;
  if (screen === "host") return isFramed ? <NotInFrames href={location.href} /> : <HostPage />;
  if (screen === "join" && id) return <JoinPage key={id} code={id} />;
  const Screen = Object.hasOwn(SCREENS, screen) && SCREENS[screen];
  if (Screen && id) {
    return (
      <TableRoute screen={screen} table={id}>
        <Screen />
      </TableRoute>
    );
  }
  return (
    <Page title="Page not found">
      <Empty
        icon={Compass}
        title="Nothing is at this address"
        action={<LinkButton href="#/">First screen</LinkButton>}
      >
        The link may have been cut short. Ask for it again.
      </Empty>
    </Page>
  );
}

function Crashed() {
  useLayoutEffect(noteCrash, []);
  const reload = <Button onClick={() => location.reload()}>Reload</Button>;
  return (
    <Page title="Error">
      <Empty icon={TriangleAlert} tone="bad" title="This page hit a fault" action={reload}>
        The game is safe on the server. Reload to carry on.
      </Empty>
    </Page>
  );
}
