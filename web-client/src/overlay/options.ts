import { GAME_KINDS } from "../games/registry";
import { MOST_CREWS } from "../scene/crews";
import { USUAL_VOLUME } from "../sound/settings";

/** The values of each option that is a choice. The first is the default. */
export const CHOICES = {
  layout: ["bar", "side", "full", "track", "roll", "crew", "clocks", "story", "poll"],
  tracks: ["on", "off"],
  story: ["on", "off"],
  reactions: ["off", "on"],
  theme: ["dark", "light"],
  background: ["none", "green", "blue", "magenta"],
  motion: ["on", "off"],
  sound: ["off", "on", "effects"],
  sample: ["none", ...GAME_KINDS],
} as const;

type Choices = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

export interface Options extends Choices {
  table: string;
  key: string;
  /** In percent. */
  scale: number;
  /** From 0 to 100. */
  volume: number;
  /** In seconds. */
  delay: number;
  /** How many the sample has. */
  crews: number;
}

/** The parts that have a widget of their own, and the layouts that also draw each unless it is turned off. */
export const LAYOUTS_WITH: Record<
  "tracks" | "story",
  { widget: Options["layout"]; beside: Options["layout"][] }
> = {
  tracks: { widget: "clocks", beside: ["bar", "side", "full", "track"] },
  story: { widget: "story", beside: ["bar", "side", "full"] },
};

export const SCALE = { least: 50, most: 200 };
export const MOST_DELAY = 3600;

/** An overlay may never show an error, so a value that makes no sense is read as the default. */
export function readOptions(fragment: string): Options {
  const given = new URLSearchParams(fragment.replace(/^#/, ""));
  function choice<Name extends keyof Choices>(name: Name): Choices[Name] {
    const values: readonly string[] = CHOICES[name];
    return (values.find((value) => value === given.get(name)?.toLowerCase()) ?? values[0]) as Choices[Name];
  }
  function number(name: string, usual: number, least: number, most: number): number {
    const value = Number.parseFloat(given.get(name) ?? "");
    return Number.isNaN(value) ? usual : Math.min(most, Math.max(least, Math.ceil(value)));
  }
  return {
    table: given.get("table") ?? "",
    key: given.get("key") ?? "",
    layout: choice("layout"),
    tracks: choice("tracks"),
    story: choice("story"),
    reactions: choice("reactions"),
    theme: choice("theme"),
    background: choice("background"),
    motion: choice("motion"),
    sound: choice("sound"),
    sample: choice("sample"),
    scale: number("scale", 100, SCALE.least, SCALE.most),
    volume: number("volume", USUAL_VOLUME, 0, 100),
    delay: number("delay", 0, 0, MOST_DELAY),
    crews: number("crews", 1, 1, MOST_CREWS),
  };
}

export const DEFAULTS = readOptions("");

/** The overlay's relative URL, with only the options that differ from the defaults. */
export function overlayUrl(options: Options): string {
  const changed = Object.entries(options).filter(
    ([name, value]) => value !== DEFAULTS[name as keyof Options],
  );
  return `overlay#${new URLSearchParams(changed.map(([name, value]) => [name, `${value}`]))}`;
}
