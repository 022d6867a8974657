import { coverOf } from "../games/cover";
import type { Encounter } from "../games/registry";
import { crewNameOf, lossesOf, sceneParts, xpOf } from "../games/scene";
import type { CheckView, Fortune, MeterHistory, Recap, SeriesView, Tally } from "../net/protocol";
import { turningPointText } from "../odds/history";
import { type Contest, contestOf, seriesOf, winningPlaces } from "../scene/contest";
import { asCrew, hasCrews } from "../scene/crews";
import { trackReading } from "../scene/trackWords";
import { verdictOf } from "../scene/wording";
import { count, ordinal, percent } from "../ui/format";

export function tallyText({ checks, made, fortune }: Tally): string {
  if (checks.length === 0) return "no rolls";
  return `made ${made} of ${checks.length}${fortune ? ` (${fortune.expected.toFixed(1)} expected)` : ""}`;
}

export function luckText({ percentile }: Fortune, encounter: Encounter): string {
  const who = hasCrews(encounter) ? "the crews" : "the crew";
  if (percentile > 0.65)
    return `Lucky: ${who} rolled better than ${percent(percentile)} of runs at the same odds.`;
  if (percentile < 0.35)
    return `Unlucky: ${who} rolled worse than ${percent(1 - percentile)} of runs at the same odds.`;
  return `Fair: ${who} rolled about as well as the odds promised.`;
}

export function momentText(check: CheckView, { kind }: Encounter): string {
  const { total, chance } = check;
  const game = sceneParts(kind);
  const degree = game.criticalMark?.(check) ? `a ${game.checkResult(check).toLowerCase()} with ` : "";
  return `${degree}a total of ${total}${chance === null ? "" : `, at ${percent(chance)} odds`}`;
}

/** A scene as spectators know it. */
export interface SharedRecap {
  recap: Recap;
  odds: MeterHistory;
}

export type Destination = "discord" | "tabletop" | "plain";

/**
 * Splits every token that a chat would act on, with a space of no width: addresses such as https://a.b, www.a.b
 * and a@b.c, mentions, rolls such as [[/r 1d20]], and references such as @UUID[a], &Reference[a] and %{a}.
 */
function inert(text: string): string {
  return text.replace(/[.:@%?&[\]](?=\S)/g, "$&\u200b");
}

export const escapeFor: Record<Destination, (text: string) => string> = {
  plain: (text) => text,
  discord: (text) => inert(text).replace(/[\\*_~`|<>[\]()#:]/g, "\\$&"),
  tabletop: (text) => inert(text).replace(/[&<>*`]/g, (mark) => `&#${mark.charCodeAt(0)};`),
};

/** Discord takes 2,000 characters in all, so a long ending is cut at a word. */
const LONGEST_ENDING = 400;

function excerpt(text: string): string {
  const letters = [...text];
  if (letters.length <= LONGEST_ENDING) return text;
  return `${letters
    .slice(0, LONGEST_ENDING)
    .join("")
    .replace(/\s+\S*$/, "")}…`;
}

type Escape = (text: string) => string;

/** Everyone's place, and for each of several crews its result and how its members rolled. */
function orderLines({ encounter, characters }: Recap, { entrants }: Contest, typed: Escape): string[] {
  return entrants.map(({ id, name, place, successes, out, crew, several }) => {
    const line = `${ordinal(place)}: ${typed(name)}${crew ? "" : " (rival)"}, ${out ? "out with " : ""}${count(successes, "success", "successes")}.`;
    if (!several) return line;
    const members = characters
      .filter(({ crew, tally }) => crew === id && tally.checks.length > 0)
      .map(({ name, tally }) => `${typed(name)} made ${tally.made} of ${tally.checks.length}`);
    const result = several.outcome && `${verdictOf(asCrew(encounter, id))}.`;
    return [line, result, members.length > 0 && `${members.join(", ")}.`].filter(Boolean).join(" ");
  });
}

function seriesLine({ name, scenes, standings }: SeriesView, typed: Escape): string {
  const table = standings.map(({ name, points }) => `${typed(name)} ${points}`).join(", ");
  return `Standings of ${typed(name)} after ${count(scenes, "scene")}: ${table}.`;
}

const DISCORD_MESSAGE = 2000;

/** The awards in full, and then only their titles, for where there is less room. */
function awardTexts({ characters }: Recap, typed: Escape): string[] {
  const winners = characters.flatMap(({ name, award }) => (award ? [{ name: typed(name), ...award }] : []));
  if (winners.length === 0) return [];
  return [
    winners.map(({ name, title, line }) => `\n🏆 ${title}: ${name}. ${line}.`).join(""),
    `\nAwards: ${winners.map(({ name, title }) => `${name}, ${title}`).join("; ")}.`,
  ];
}

/** The recap for pasting. No line starts with someone's text, so none can become a heading or a command. */
export function recapText({ recap, odds }: SharedRecap, destination: Destination): string {
  const { encounter, characters, crew, opponents, undone_rolls } = recap;
  function typed(text: string): string {
    const escaped = escapeFor[destination](text.replace(/[\n\r\u2028\u2029]+/g, " "));
    // Right-to-left text would otherwise pull the numbers after it into its own order.
    return /[\u0590-\u08ff\u202a-\u202e]/.test(text) ? `\u2068${escaped}\u2069` : escaped;
  }
  const strong = (text: string) => (destination === "discord" ? `**${text}**` : text);
  const result = encounter.outcome ? verdictOf(encounter) : "Unfinished";
  const game = sceneParts(encounter.kind);
  const score = game.score ? `, with ${game.score(encounter)}` : "";
  const { story, ended_by } = encounter;
  const opposition = game.opposition?.(encounter);
  const ending = [story?.ending?.title, excerpt(story?.ending?.text ?? "")].filter(Boolean).join(" — ");
  const tracks = Object.values(encounter.tracks ?? {}).map(
    (track) => `${typed(track.name)} ${trackReading(track)}`,
  );
  const contest = contestOf(encounter);
  const series = seriesOf(encounter);
  const alone = !hasCrews(encounter);
  const goal = contest?.podium ? ` ${winningPlaces(contest.podium)} to win.` : "";
  const gains = alone ? lossesOf(encounter) : xpOf(encounter);
  const text = [
    `${strong(coverOf(encounter.kind).name)}${encounter.title ? `: ${typed(encounter.title)}` : ""}`,
    story?.stakes && `At stake: ${typed(story.stakes)}`,
    alone
      ? `${strong(result)} for ${typed(crewNameOf(encounter))} in round ${encounter.round}${score}.${goal}`
      : `${strong(encounter.outcome ? "Finished" : result)} in round ${encounter.round}.${goal}`,
    ...(contest ? orderLines(recap, contest, typed) : []),
    series && series.scenes > 0 && seriesLine(series, typed),
    alone && opposition && `${opposition.verb} ${typed(opposition.name)}.`,
    ended_by && `Decided by ${typed(ended_by)}.`,
    ending && `Ending: ${typed(ending)}`,
    tracks.length > 0 && `Tracks: ${tracks.join(", ")}.`,
    gains.length > 0 && `${gains.join(". ")}.`,
    encounter.outcome?.note && `Note: ${typed(encounter.outcome.note)}`,
    turningPointText(odds, typed),
    ...characters
      .filter(({ crew }) => !crew)
      .map(
        ({ name, tally, best }) =>
          `• ${typed(name)}: ${tallyText(tally)}.${best ? ` Best: ${typed(best.card)}, ${momentText(best, encounter)}.` : ""}`,
      ),
    opponents.checks.length > 0 && `The other side ${tallyText(opponents)}.`,
    crew && luckText(crew, encounter),
    undone_rolls > 0 && `Not counted: ${count(undone_rolls, "undone roll")}.`,
  ]
    .filter(Boolean)
    .join("\n");
  const room = destination === "discord" ? DISCORD_MESSAGE - text.length : Infinity;
  return text + (awardTexts(recap, typed).find((awards) => awards.length <= room) ?? "");
}
