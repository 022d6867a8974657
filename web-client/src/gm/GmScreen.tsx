// First, so that the styles of each page come later and can refine these.
import "./console.css";
import "./controls/controls.css";
import "./people/people.css";
import "./scenes/scenes.css";
import "./adventures/adventures.css";
import {
  BookOpen,
  CircleHelp,
  Clapperboard,
  Gauge,
  type LucideIcon,
  QrCode,
  RadioTower,
  Users,
} from "lucide-preact";
import type { FunctionComponent } from "preact";
import { href, route } from "../app/router";
import { useTableMark } from "../app/TableMark";
import { ThemeButton } from "../app/theme";
import { FIRST_GAME } from "../games/registry";
import { sceneParts } from "../games/scene";
import { HostLink } from "../host/HostLink";
import { Logo, Name } from "../ui";
import { BroadcastPage } from "./broadcast/BroadcastPage";
import { Opener } from "./controls/Key";
import { Desk } from "./desk/Desk";
import { HelpSheet } from "./HelpSheet";
import { CrewPage } from "./people/CrewPage";
import { InviteDialog } from "./people/InviteDialog";
import { Presence } from "./people/Presence";
import { SeatRequests } from "./people/SeatRequests";
import { LibraryPage } from "./scenes/LibraryPage";
import { Lobby } from "./scenes/Lobby";
import { ScenesPage } from "./scenes/ScenesPage";
import { useGm } from "./table";

function Bridge() {
  const { encounter } = useGm().view;
  return encounter ? <Desk key={encounter.scene} encounter={encounter} /> : <Lobby />;
}

interface Station {
  path: string;
  name: string;
  icon: LucideIcon;
  Page: FunctionComponent;
}

const BRIDGE: Station = { path: "bridge", name: "Bridge", icon: Gauge, Page: Bridge };
const STATIONS: Station[] = [
  BRIDGE,
  { path: "scenes", name: "Scenes", icon: Clapperboard, Page: ScenesPage },
  { path: "crew", name: "Crew", icon: Users, Page: CrewPage },
  { path: "library", name: "Library", icon: BookOpen, Page: LibraryPage },
  { path: "broadcast", name: "Broadcast", icon: RadioTower, Page: BroadcastPage },
];

export function GmScreen() {
  const { view, page } = useGm();
  const mark = useTableMark();
  const current = STATIONS.find(({ path }) => path === route.value.path[2]) ?? BRIDGE;
  return (
    <div class="gm">
      <header class="gm-header">
        <a class="gm-home" href={href([])} aria-label="All my tables">
          <Logo />
        </a>
        <div class="gm-title">
          {mark ? (
            <p class="app-mark" title={mark}>
              {mark}
            </p>
          ) : (
            <p class="eyebrow">{sceneParts(view.encounter?.kind ?? FIRST_GAME).gmTitle.long}</p>
          )}
          <h1>
            <Name clip>{view.name}</Name>
          </h1>
        </div>
        <nav class="gm-stations" aria-label="Console">
          {STATIONS.map(({ path, name, icon: Icon }) => (
            <a key={path} href={page(path)} aria-current={path === current.path ? "page" : undefined}>
              <Icon size={17} aria-hidden="true" />
              {name}
            </a>
          ))}
        </nav>
        <div class="gm-header-tools">
          <Presence />
          <Opener size="small" icon={QrCode} shortcut="I" opens={(close) => <InviteDialog onClose={close} />}>
            Invite
          </Opener>
          <Opener
            icon={CircleHelp}
            label="Help and shortcuts"
            shortcut="?"
            opens={(close) => <HelpSheet onClose={close} />}
          />
          <HostLink iconOnly />
          <ThemeButton />
        </div>
      </header>
      <main class="gm-main">
        <current.Page />
      </main>
      <SeatRequests />
    </div>
  );
}
