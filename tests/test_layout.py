"""`make lint` keeps each game in its folder."""

import pytest

from scripts.check_layout import problems

SHARED = "rules/ionwake_rules/scene/turns.py"
COMBAT = "rules/ionwake_rules/games/combat/phases.py"


def found(root, files):
    for path, source in (files | {"rules/ionwake_rules/games/track/phases.py": ""}).items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(source)
    return list(problems(root))


@pytest.mark.parametrize(
    ("path", "source"),
    [
        (SHARED, "alone = encounter.kind != 'combat'"),
        (SHARED, "limits = {'race': 1}"),
        (SHARED, "isinstance(setup, StartChase)"),
        (SHARED, "isinstance(setup, setups.StartRace)"),
        (SHARED, "match tag:\n case 'start_combat': pass"),
        ("server/ionwake_server/app.py", "isinstance(view, ChaseView)"),
        (SHARED, "from ionwake_rules.games import chase"),
        (SHARED, "import ionwake_rules.games.track.phases"),
        (COMBAT, "from ionwake_rules.games.chase.ship import ChasePhases"),
    ],
)
def test_asking_which_game_is_running_fails(tmp_path, path, source):
    assert [problem.partition(":")[0] for problem in found(tmp_path, {path: source})] == [path]


def test_a_game_may_know_itself_and_anyone_may_ask_its_rules(tmp_path):
    files = {
        COMBAT: "from ionwake_projections.games.combat import ships\nruleset('combat')",
        "rules/ionwake_rules/games/race/phases.py": "from ionwake_rules.games.track import phases",
        SHARED: "from ionwake_rules.games import rules_of\nspecies = sheet['race']  # asks no game",
    }
    assert found(tmp_path, files) == []


@pytest.mark.parametrize(("modules", "faults"), [(15, 0), (16, 1)])
def test_a_folder_holds_fifteen_modules(tmp_path, modules, faults):
    assert len(found(tmp_path, {f"server/ionwake_server/m{n}.py": "" for n in range(modules)})) == faults


@pytest.mark.parametrize(("other", "faults"), [("tracks.ts", 1), ("tracks/index.ts", 1), ("tracks.css", 0)])
def test_no_import_in_the_client_depends_on_case(tmp_path, other, faults):
    assert len(found(tmp_path, {f"web-client/src/{name}": "" for name in ("Tracks.tsx", other)})) == faults
