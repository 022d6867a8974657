import { Radar } from "lucide-preact";
import { setupParts } from "../../games/setup";
import { SetupOdds } from "../../odds/SetupOdds";
import { Button, Explain, Loading, Notice, Panel, words } from "../../ui";
import { useGm } from "../table";
import type { Draft } from "./draft";

function Reading({ draft: { setup, lack, appraisal, change } }: { draft: Draft }) {
  const { characters, library, conditions } = useGm().view;
  if (lack) return <p class="gm-blank">{lack}</p>;
  if (appraisal.error) {
    return (
      <>
        <Notice tone="bad">{appraisal.error}</Notice>
        <Button size="small" onClick={appraisal.reload}>
          Check again
        </Button>
      </>
    );
  }
  if (!appraisal.data) return <Loading />;
  const { difficulty, warnings } = appraisal.data;
  const figures = setupParts(setup)
    .figures(appraisal.data)
    .filter(([, value]) => value);
  return (
    <>
      {difficulty && <p class="gm-difficulty figure">{words(difficulty.label)}</p>}
      <div class="gm-figures">
        {figures.map(([label, value, meaning]) => (
          <Explain key={label} class="gm-figure" title={label} text={meaning}>
            {label} <span class="figure">{value?.toLocaleString("en")}</span>
          </Explain>
        ))}
      </div>
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      {(setup.crew ?? Object.keys(characters)).length > 0 && (
        <SetupOdds
          setup={setup}
          basis={[Object.values(characters), library.cards, setup.carry && conditions]}
          onChange={change}
        />
      )}
    </>
  );
}

/** How hard the scene is, following every change to the form. */
export function Outlook({ draft }: { draft: Draft }) {
  return (
    <Panel class="gm-outlook" title="How hard it is" icon={Radar} tone="warn">
      <Reading draft={draft} />
    </Panel>
  );
}
