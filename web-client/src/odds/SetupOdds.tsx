import type { Signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { kindOf, type Setup } from "../games/registry";
import { sceneParts } from "../games/scene";
import { setupParts } from "../games/setup";
import { crewsIn } from "../gm/setup/setup";
import { useView } from "../net/context";
import type { Chart } from "../net/types";
import { Explain, Name, Retry, Toggle, words } from "../ui";
import { type Chances, CrewChances } from "./CrewChances";
import { Curve } from "./Curve";
import { oddsKey, untold } from "./question";
import { Headline, Rows } from "./Reading";
import { Tensions } from "./Tensions";
import { useChart } from "./useChart";

function Assumptions({ setup, chart }: { setup: Setup; chart: Chart }) {
  const { characters } = useView();
  const roles = Object.entries(chart.roles);
  return (
    <>
      <p>{setupParts(setup).chart.policy} Real tables do a little worse.</p>
      {sceneParts(kindOf(setup)).roles && (
        <p>The crew keeps these roles throughout. Anyone whom you gave none has one that suits them.</p>
      )}
      {setup.tracks?.length || setup.cards?.length ? (
        <p>
          The crew knows every track, the secret ones too. It works toward a track or a card that wins the
          scene if that wins more often, and away from one that loses it.
        </p>
      ) : null}
      {roles.length > 0 && (
        <table class="ledger">
          <tbody>
            {roles.map(([id, role]) => (
              <tr key={id}>
                <th scope="row">
                  <Name>{characters[id]?.label ?? id}</Name>
                </th>
                <td>{words(role)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

interface SetupOddsProps {
  setup: Setup;
  /** Whatever else the odds depend on. */
  basis: unknown;
  /** Kept at the newest forecast. */
  chances: Signal<Chances>;
  onChange(edits: Partial<Setup>): void;
}

/** The crew's chance in a scene that is being set up, and at the difficulties around it; or each crew's. */
export function SetupOdds({ setup, basis, chances, onChange }: SetupOddsProps) {
  const [draws, setDraws] = useState(true);
  const [attempt, setAttempt] = useState(0);
  const game = setupParts(setup).chart;
  const { atLevel } = game;
  const level = game.level(setup);
  const open = game.hasRandomRounds?.(setup) ?? false;
  const crews = crewsIn(setup).map(({ id, craft, members }) => ({
    id,
    name: craft.name,
    idle: members.length > 0 ? null : "Nobody aboard",
  }));
  const several = crews.length > 0;
  const whole = game.holdsEveryLevel && !several && !(open && draws);
  const { chart, stale, error } = useChart({ setup: untold(setup), draws }, [
    oddsKey(whole ? ({ ...setup, ...atLevel?.(0, setup) } as Setup) : setup, basis),
    draws,
    attempt,
  ]);
  const offChart = Boolean(whole && chart && !stale && chart.points.every((point) => point.level !== level));
  useEffect(() => {
    if (offChart) setAttempt((last) => last + 1);
  }, [offChart]);
  // With several crews a chart has one level, which stands in while the next is worked out.
  const forecast = chart?.points.find((point) => point.level === level || (several && stale))?.forecast;
  const progress = stale ? 0 : (chart?.progress ?? 0);
  useEffect(() => {
    chances.value = forecast ? { forecast, stale } : null;
    return () => {
      chances.value = null;
    };
  }, [forecast, stale]);

  if (error) {
    return <Retry onRetry={() => setAttempt(attempt + 1)}>There are no odds: {error}</Retry>;
  }
  return (
    <section class={`odds stack ${stale ? "odds-stale" : ""}`} aria-label="The odds" aria-busy={progress < 1}>
      <div class="odds-top">
        {!forecast && <p class="muted">Working out the odds…</p>}
        {forecast &&
          (several ? <h3 class="eyebrow">Each crew’s chance</h3> : <Headline forecast={forecast} />)}
        {chart && <Explain title="these odds" text={<Assumptions setup={setup} chart={chart} />} />}
      </div>
      {forecast && game.caveat && <p class="muted small">{game.caveat(forecast.exact)}</p>}
      {several && forecast && <CrewChances forecast={forecast} crews={crews} />}
      {!several && (
        <Tensions {...{ setup, basis, draws, onChange }} settled={progress === 1 ? forecast : null} />
      )}
      {!several && chart && (
        <Curve
          chart={chart}
          level={level}
          onPick={atLevel && ((picked) => onChange(atLevel(picked, setup)))}
        />
      )}
      <progress aria-label="Working out the odds" value={progress} />
      {!several && forecast && <Rows rows={forecast.rows} />}
      {open && (
        <Toggle
          label="Draw the random rounds"
          hint={draws ? undefined : "They now count as having no obstacle."}
          checked={draws}
          onChange={setDraws}
        />
      )}
    </section>
  );
}
