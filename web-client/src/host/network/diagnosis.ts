import type { Reach, ServerStatus } from "../../net/types";
import type { Tone } from "../../ui";
import { ago } from "../wording";

export interface Finding {
  tone: Tone;
  text: string;
}

/** What the server itself can tell about phones getting through. */
export function findingOf({ loopback_only, addresses, lan_url, visited_at }: Reach): Finding {
  if (loopback_only) {
    return {
      tone: "warn",
      text: "Ionwake listens only on this computer, so no phone can connect straight to it. Start it again without the --host setting.",
    };
  }
  const inUse = addresses.find(({ url }) => url === lan_url);
  if (!inUse) {
    return {
      tone: "bad",
      text: "This computer is on no network. Join the Wi-Fi that the phones are on, or one phone’s hotspot.",
    };
  }
  if (inUse.virtual) {
    const next = addresses.some(({ virtual }) => !virtual)
      ? "Choose another address."
      : "Join the phones’ Wi-Fi.";
    return {
      tone: "warn",
      text: `This address belongs to a VPN or a virtual machine, which phones are seldom on. ${next}`,
    };
  }
  return visited_at === null
    ? { tone: "plain", text: "No other device has reached Ionwake since it started. Scan the code to try." }
    : { tone: "good", text: `Another device reached Ionwake ${ago(visited_at)}.` };
}

export interface Cause {
  title: string;
  steps: string;
}

const ON_THIS_COMPUTER: Record<ServerStatus["system"], (port: string) => Cause[]> = {
  windows: () => [
    {
      title: "Windows calls your network public",
      steps:
        "Open Settings › Network & internet › Wi-Fi, then your network’s properties, and choose Private. Do this only on a network that you trust.",
    },
    {
      title: "The firewall blocks Ionwake",
      steps:
        "Search the Start menu for “Allow an app through Windows Firewall”, choose Change settings, and tick Private beside each Python on the list: Ionwake runs under that name. An antivirus program may have a firewall of its own.",
    },
  ],
  macos: () => [
    {
      title: "The firewall blocks Ionwake",
      steps:
        "Open System Settings › Network › Firewall › Options. Turn off “Block all incoming connections”, and allow Python: Ionwake runs under that name.",
    },
  ],
  linux: (port) => [
    {
      title: "The firewall blocks Ionwake",
      steps: `Allow TCP port ${port}. On Ubuntu that is “sudo ufw allow ${port}/tcp”, and on Fedora “sudo firewall-cmd --add-port=${port}/tcp”.`,
    },
  ],
};

const ON_THE_PHONE: Cause[] = [
  {
    title: "The phone is on mobile data, or another Wi-Fi",
    steps:
      "Put it on the same Wi-Fi as this computer. If that Wi-Fi has no internet, turn mobile data off too, or the phone may leave it.",
  },
  {
    title: "The Wi-Fi keeps its devices apart",
    steps:
      "Guest networks do, and those of cafés, hotels and schools. Use the main network, or turn on one phone’s hotspot and join this computer and the others to it.",
  },
  { title: "A VPN is on", steps: "Turn it off for the evening, on the phone and on this computer." },
  {
    title: "The address was typed differently",
    steps: "It starts with http://, not https://, and the number after the colon is part of it.",
  },
];

/** The likeliest first. Once another device has got through, this computer is seldom at fault. */
export function causesFor({ system, reach }: Pick<ServerStatus, "system" | "reach">): Cause[] {
  const own = ON_THIS_COMPUTER[system](new URL(reach.lan_url ?? location.href).port || "80");
  return reach.visited_at === null ? [...own, ...ON_THE_PHONE] : [...ON_THE_PHONE, ...own];
}
