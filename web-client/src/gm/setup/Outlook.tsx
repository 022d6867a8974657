import { Radar } from "lucide-preact";
import { setupParts } from "../../games/setup";
import { SetupOdds } from "../../odds/SetupOdds";
import { Button, Explain, Loading, Notice, Panel, words } from "../../ui";
import { useGm } from "../table";
import type { Draft } from "./draft";
import { crewsIn, membersIn } from "./setup";

function Reading({ draft: { setup, lack, appraisal, chances, change } }: { draft: Draft }) {
  const { view } = useGm();
  const { characters, library, conditions } = view;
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
    .figures(appraisal.data, setup)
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
      {membersIn(setup, view).flat().length > 0 ? (
        <SetupOdds
          setup={setup}
          basis={[Object.values(characters), library.cards, setup.carry && conditions]}
          chances={chances}
          onChange={change}
        />
      ) : (
        crewsIn(setup).length > 0 && <p class="gm-blank">Deal the characters to see each crew’s chance.</p>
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
