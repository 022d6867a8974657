"""An award for everyone: each is true of its character, and as few as possible are given twice."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct

from ionwake_projections.views.feats import Feats, Share
from ionwake_projections.views.types import DiceView
from ionwake_projections.wording.words import counted, plain


class Award(Struct, frozen=True):
    """None of it is anyone's own text. `figure` is the line's number, to show large, and may be empty."""

    title: str
    line: str
    figure: str


class _Claim(Struct, frozen=True):
    """Of two characters who could have an award, the one with more `merit` is asked first."""

    merit: float
    award: Award


_POSTS = {
    "captain": "Master Delegator",
    "chief_mate": "Runs a Tight Ship",
    "driver": "Eyes on the Road",
    "engineer": "Kept the Lights On",
    "gunner": "The Deterrent",
    "magic_officer": "Works in Mysterious Ways",
    "navigator": "Knows a Shortcut",
    "operator": "The Voice in Your Ear",
    "pilot": "Enjoying the View",
    "science_officer": "Still Gathering Data",
    "technician": "Warranty Intact",
}
_RESERVES = {
    "Secret Weapon": "0 rolls. They will never see it coming",
    "Spotless Record": "0 rolls, and so 0 failures",
    "Ace in the Hole": "0 rolls, with everything still up a sleeve",
    "Moral Support": "0 rolls, and there for the crew",
    "Cool as Ice": "0 rolls, and not a hair out of place",
    "Mint Condition": "0 rolls. Those dice are as good as new",
    "Above the Odds": "0 rolls. Left nothing to chance",
    "Star of the Sequel": "0 rolls so far. Watch this space",
}


def awards_for(shares: Sequence[Share], dice: DiceView, has_crews: bool) -> list[Award]:
    """One for each share, in their order."""
    everyone = [Feats(share, dice) for share in shares]
    claims = [
        [*_claims(one, [other for other in everyone if other is not one], dice, has_crews)]
        for one in everyone
    ]
    # For each award, the best first: who could have it, and in what words.
    wanted = [
        {who: claim.award for who, claim in sorted(enumerate(row), key=_by_merit) if claim.merit > 0}
        for row in zip(*claims, strict=True)
    ]
    held: dict[int, int] = {}

    def hand_out(award: int, asked: set[int]) -> bool:
        """Whoever already holds another gives it up only if someone else can take that."""
        for who in sorted(wanted[award], key=lambda who: who in held):
            if who not in asked:
                asked.add(who)
                if who not in held or hand_out(held[who], asked):
                    held[who] = award
                    return True
        return False

    for award in range(len(wanted)):
        hand_out(award, set())
    given = Counter(held.values())
    for who in range(len(shares)):
        if who not in held:
            held[who] = min((award for award, of in enumerate(wanted) if who in of), key=given.__getitem__)
            given[held[who]] += 1
    return [wanted[held[who]][who] for who in range(len(shares))]


def _by_merit(claimant: tuple[int, _Claim]) -> float:
    return -claimant[1].merit


def _claim(earned: object, title: str, figure: object, line: str, merit: float = 1) -> _Claim:
    return _Claim(merit if earned else 0, Award(title, line, str(figure)))


def _claims(me: Feats, others: Sequence[Feats], dice: DiceView, has_crews: bool) -> Iterator[_Claim]:
    """Every award, earned or not, in the same order for everyone: the best story first."""

    def leads(figure: Callable[[Feats], int]) -> bool:
        return bool(others) and all(figure(me) > figure(other) for other in others)

    field = "in any crew" if has_crews else "in the crew"
    odds, total, bonus = me.longest_made, me.top_total, me.top_bonus
    longest = 0 < odds <= 50 and leads(lambda one: -one.longest_made if one.made_at_odds else -101)
    yield _claim(longest, "Miracle Worker", f"{odds}%", f"Made it at {odds}%, the longest odds {field}")
    yield _claim(me.share.closed, "The Closer", "", "Made the crew’s last roll, and the crew won")
    tops = _naturals(me.top_faces, dice.sides)
    yield _claim(me.top_faces, "Beloved of the Dice", dice.sides, f"Rolled {tops}", me.top_faces)
    most = me.made > 1 and leads(lambda one: one.made)
    yield _claim(most, "The Backbone", me.made, f"Made {me.made} rolls, the most {field}")
    yield _claim(0 < odds <= 35, "Long Shot", f"{odds}%", f"Made it at {odds}%", 100 - odds)
    yield from _fine_moments(me)
    highest = total >= dice.sides and leads(lambda one: one.top_total)
    yield _claim(highest, "High Roller", total, f"Totalled {total}, the highest {field}")
    yield from _hard_luck(me)
    busiest = me.rolls > 2 and leads(lambda one: one.rolls)
    yield _claim(busiest, "No Rest for Heroes", me.rolls, f"Took on {me.rolls} rolls, the most {field}")
    biggest = bonus > 0 and leads(lambda one: one.top_bonus)
    yield _claim(biggest, "Came Prepared", f"+{bonus}", f"Rolled at +{bonus}, the biggest bonus {field}")
    yield from _habits(me)
    yield from _for_anyone(me)


def _naturals(times: int, face: int) -> str:
    return f"a natural {face}" if times == 1 else f"{times} natural {face}s"


def _fine_moments(me: Feats) -> Iterator[_Claim]:
    rolls, exact, spare, slump = me.rolls, me.just_enough, me.most_to_spare, me.slump_ended
    yield _claim(me.made == rolls > 2, "Flawless", f"{rolls}/{rolls}", f"Made all {rolls} rolls", rolls)
    yield _claim(exact > 0, "By a Whisker", exact, f"Needed {exact}, and got exactly {exact}", exact)
    criticals = counted(me.criticals, "critical success", "critical successes")
    yield _claim(me.criticals, "Critically Acclaimed", me.criticals, f"Rolled {criticals}", me.criticals)
    yield _claim(slump > 1, "The Comeback", slump, f"Missed {slump} in a row, then made the next", slump)
    yield _claim(me.streak > 2, "On a Roll", me.streak, f"Made {me.streak} rolls in a row", me.streak)
    yield _claim(spare >= 8, "Overkill", f"+{spare}", f"Made it with {spare} to spare", spare)
    again = me.rerolls_made
    yield _claim(again, "Second Wind", again, f"Made {counted(again, 'reroll')} count", again)
    helped = me.assists
    yield _claim(helped, "Helping Hand", helped, f"Came through with {counted(helped, 'assist')}", helped)
    luck = me.made - me.expected if me.knows_odds else 0
    line = f"Made {me.made}, where the odds promised {me.expected:.1f}"
    yield _claim(luck >= 1, "Lucky Star", me.made, line, luck)


def _hard_luck(me: Feats) -> Iterator[_Claim]:
    sure, short, dared = me.surest_missed, me.one_short, me.longest_tried
    yield _claim(75 <= sure < 100, "Robbed", f"{sure}%", f"Missed at {sure}%. The die should apologise", sure)
    ones = f"Rolled {_naturals(me.ones, 1)}, and deserves better"
    yield _claim(me.ones, "Betrayed by Plastic", 1, ones, me.ones)
    yield _claim(short > 0, "So Close", short, f"Needed {short + 1}, and got {short}", short)
    yield _claim(0 < dared <= 35, "Fearless", f"{dared}%", f"Went for it at {dared}%", 100 - dared)
    owed = me.expected - me.made
    line = f"Made {me.made}, where the odds promised {me.expected:.1f}"
    yield _claim(owed >= 1, "Owed by the Dice", f"{me.expected:.1f}", line, owed)


def _habits(me: Feats) -> Iterator[_Claim]:
    rolls, pitches, plans = me.rolls, me.share.pitches, me.share.plans_backed
    yield _claim(pitches, "Ideas Department", pitches, f"Pitched {counted(pitches, 'stunt')}", pitches)
    yield _claim(me.share.opened, "Icebreaker", "1st", "Made the crew’s first success")
    yield _claim(me.skills > 2, "Many Hats", me.skills, f"Rolled {me.skills} different skills", me.skills)
    yield _claim(me.made == rolls == 1, "One and Done", "1/1", "Took 1 roll, and made it")
    yield _claim(me.made == rolls == 2, "Double Act", "2/2", "Took 2 rolls, and made both")
    told = me.narrated
    yield _claim(told, "The Storyteller", told, f"Put {counted(told, 'roll')} into words", told)
    yield _claim(plans, "Campaign Manager", plans, f"Backed {counted(plans, 'plan')}", plans)
    loyal = rolls > 2 and me.one_skill
    yield _claim(loyal, "The Specialist", rolls, f"Trusted one skill for all {rolls} rolls", rolls)
    yield _claim(
        me.typed, "Old School", me.typed, f"Used real dice for {counted(me.typed, 'roll')}", me.typed
    )


def _for_anyone(me: Feats) -> Iterator[_Claim]:
    """Whatever they did or did not do, everyone has earned several of these."""
    rolls, made, role = me.rolls, me.made, me.share.role
    taken, score = counted(rolls, "roll"), f"{made}/{rolls}"
    tally = f"Made {made} of {taken}"
    yield _claim(made * 2 > rolls, "Safe Pair of Hands", score, tally, made)
    yield _claim(made, "Gets Things Done", score, tally, made)
    yield _claim(made, "Earned the Jacket", score, tally, made)
    yield _claim(rolls and not made, "Saving It for Later", rolls, f"Took on {taken}, and is just warming up")
    yield _claim(rolls > made, "Good Sport", rolls, f"Took on {taken}, come what may", rolls - made)
    yield _claim(rolls, "Stepped Up", rolls, f"Answered the call for {taken}", rolls)
    yield _claim(rolls, "In the Thick of It", rolls, f"Faced the dice for {taken}", rolls)
    served = f"Served as {plain(role or '')} without a single roll"
    for post, title in _POSTS.items():
        yield _claim(not rolls and role == post, title, "", served)
    yield _claim(not rolls and role, "Ready and Waiting", "", served)
    for title, line in _RESERVES.items():
        yield _claim(not rolls, title, "", line)
