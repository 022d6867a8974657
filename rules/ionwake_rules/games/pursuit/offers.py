"""What each seat can do in a second-edition chase."""

from collections.abc import Container, Iterator, Sequence

from msgspec.structs import asdict, replace

from ionwake_events.checks import Declaration
from ionwake_events.table_events import StuntPitched
from ionwake_projections.games.pursuit.state import obstacle_of, progress_of, yet_to_act
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.views.types import CardView
from ionwake_projections.wording.words import few_names, isolated, label
from ionwake_rules.commands import AcceptPitch, Declare, Pass, Reroll
from ionwake_rules.games.interface import OfferRules
from ionwake_rules.games.pursuit import checks
from ionwake_rules.games.pursuit.checks import Approach
from ionwake_rules.games.pursuit.numbers import NUMBERS, SIDES, chance_of_success, chances, graded_dcs
from ionwake_rules.games.pursuit.rerolls import open_check, same_approach
from ionwake_rules.games.pursuit.setup import average_dc
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.lookups import encounter_of
from ionwake_rules.offers import types as offers
from ionwake_rules.offers.crew import CrewMember
from ionwake_rules.offers.scene import Scene


def _merit(approach: Approach, hidden: bool) -> int:
    """The higher its edge, the likelier each better degree. An order by that would tell a secret DC."""
    return approach.bonus if hidden else approach.edge


def _ways(scene: Scene, by: str, hidden: bool) -> tuple[list[Approach], tuple[offers.Move, ...]]:
    """A character's approaches, the best first, and the move for each."""
    game, encounter = scene.game, scene.encounter

    def work() -> tuple[list[Approach], tuple[offers.Move, ...]]:
        ways = sorted(checks.approaches_of(game, by), key=lambda each: -_merit(each, hidden))
        return ways, tuple(offers.Move(_card(way), _command(way), _odds(way, hidden), None) for way in ways)

    inputs = (obstacle_of(encounter), game.characters[by].skills, encounter.round.rulings.get((by, None)))
    return scene.memo.recall(("ways", by, hidden), inputs, work)


class PursuitOffers(OfferRules):
    def turn(self, member: CrewMember, hidden: bool) -> offers.Turn:
        game, encounter, by = member.game, member.encounter, member.id
        turn, waiting = offers.Turn(by, member.character.name, "crew", False, ""), yet_to_act(encounter)
        if by not in waiting:
            return replace(turn, prompt="Done for this round.")
        turn = replace(turn, passing=Pass(by=by))
        if by in encounter.unable:
            return replace(turn, prompt="Unable to act. The GM passes this turn.")
        approaches, moves = _ways(member.scene, by, hidden)
        turn = replace(turn, active=True, prompt="Choose an approach.", moves=moves)
        if declared := encounter.round.declarations.get(by):
            return replace(
                turn, prompt="Roll the dice.", pending=_pending(game, declared, approaches, hidden)
            )
        return turn

    def pitch_skills(self, game: Game, next_seq: int, pitch: StuntPitched) -> tuple[offers.StuntSkill, ...]:
        checks.require_able(game, pitch.character)
        sheet, rules = game.characters[pitch.character], ruleset("pursuit")
        dcs = graded_dcs(average_dc([obstacle_of(encounter_of(game))]))

        def rulings(skill: str, bonus: int) -> Iterator[offers.StuntRuling]:
            for grade, dc in dcs.items():
                yield offers.StuntRuling(
                    label(grade), dc, chance_of_success(bonus - dc), AcceptPitch(sheet.id, skill, dc)
                )

        known = filter(rules.knows, (*rules.skills, *sheet.skills, pitch.skill or ""))
        totals = sorted(
            {skill: sheet.skills.get(skill, 0) for skill in known}.items(), key=lambda its: -its[1]
        )
        return tuple(
            offers.StuntSkill(s, label(s), None, total, tuple(rulings(s, total))) for s, total in totals
        )

    def declared_odds(self, game: Game, declared: Declaration, hidden: bool) -> offers.Odds | None:
        unable = declared.by in encounter_of(game).unable
        return None if unable else _odds(checks.approach_of(game, declared), hidden)

    def best_placed(self, scene: Scene, hidden: bool) -> offers.BestPlaced | None:
        game, encounter = scene.game, scene.encounter
        able = (member for member in yet_to_act(encounter) if member not in encounter.unable)
        approaches = (approach for member in able for approach in _ways(scene, member, hidden)[0][:1])
        best = max(approaches, key=lambda approach: _merit(approach, hidden), default=None)
        if best is None:
            return None
        return offers.BestPlaced(
            best.declared.by, game.name_of(best.declared.by), label(best.declared.skill or "")
        )

    def with_seats_own(
        self, base: offers.Offers, game: Game, held: Container[str], hidden: bool
    ) -> offers.Offers:
        encounter, check = encounter_of(game), open_check(game)
        if check and (sheet := game.characters[check.declaration.by]).hero_points and sheet.id in held:
            again = offers.RerollOffer(sheet.name, _odds(same_approach(check), hidden), Reroll(sheet.id))
            base = replace(base, reroll=again)
        if base.audience == "gm" and encounter.round.rulings:
            base = replace(base, turns=tuple(_with_her_dc(turn, encounter) for turn in base.turns))
        return base

    def gm_step(self, base: offers.GmOffers, scene: Scene, turns: Sequence[offers.Turn]) -> offers.GmOffers:
        game, encounter = scene.game, scene.encounter
        waiting, rounds = yet_to_act(encounter), progress_of(encounter).rounds_here
        base = replace(base, clearing="suggested" if rounds >= NUMBERS.stuck_rounds else "allowed")
        if not encounter.crew:
            return replace(base, prompt="The crew is empty. Add a character, or invite the players.")
        if not waiting:
            return replace(base, prompt="Nobody is left to act.", end_round=offers.EndRoundOffer((), None))
        if able := [game.name_of(member) for member in waiting if member not in encounter.unable]:
            return replace(base, prompt=f"Yet to act: {few_names(able, most=8)}.")
        return replace(base, prompt=f"Pass for {isolated(game.name_of(waiting[0]))}, who is unable to act.")


def _card(approach: Approach) -> CardView:
    skill = approach.declared.skill or ""
    return CardView(skill, "obstacle", label(skill), "", (), ())


def _command(approach: Approach) -> Declare:
    """Without a DC, which a player may not send. One that the GM has set stands all the same."""
    return Declare(**asdict(replace(approach.declared, dc=None)))


def _odds(approach: Approach, hidden: bool) -> offers.Odds:
    known = offers.Odds(offers.Dice(1, SIDES, "one"), approach.parts, approach.bonus, (), None, None, ())
    if hidden:
        return known
    chance, degrees = chance_of_success(approach.edge), offers.Degrees(**chances(approach.edge))
    return replace(known, dc_parts=approach.dc_parts, dc=approach.dc, chance=chance, degrees=degrees)


def _pending(game: Game, declared: Declaration, others: Sequence[Approach], hidden: bool) -> offers.Pending:
    encounter, approach = encounter_of(game), checks.approach_of(game, declared)

    def choice(other: Approach) -> offers.Choice:
        skill = other.declared.skill or ""
        odds = _odds(checks.approach_of(game, replace(other.declared, modifier=declared.modifier)), hidden)
        return offers.Choice(skill, label(skill), None, odds.bonus, odds.chance, preferred=True)

    return offers.Pending(
        *(_card(approach), _command(approach), _odds(approach, hidden), None),
        skills=tuple(map(choice, others)),
        ruled_modifier=checks.as_ruled(encounter, Declaration(declared.by)).modifier,
    )


def _with_her_dc(turn: offers.Turn, encounter: Encounter) -> offers.Turn:
    """The GM's own declaration replaces her ruling, so the commands that she is offered repeat it."""

    def ruled(command: Declare | None) -> Declare | None:
        return command and replace(command, dc=checks.as_ruled(encounter, command).dc)

    moves = tuple(replace(move, command=ruled(move.command)) for move in turn.moves)
    pending = turn.pending and replace(turn.pending, command=ruled(turn.pending.command))
    return replace(turn, moves=moves, pending=pending)
