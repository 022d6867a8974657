"""A roll as a sum that anyone can check."""

from ionwake_events.checks import Check, Part
from ionwake_projections.games import projection_of
from ionwake_projections.journal.context import LineContext
from ionwake_projections.state.format_1 import foil_of
from ionwake_projections.wording.words import capital, isolated, listed, number, plain


def check_line(context: LineContext, check: Check) -> str:
    declared = check.declaration
    aim = "to assist" if check.kind == "assist" else f"for {isolated(check.card_name)}"
    line = f"{context.roller(declared.by)} {'rerolls' if check.reroll else 'rolls'} {aim}"
    if declared.target:
        line += f" against {context.name(declared.target)}"
    result = capital(plain(check.degree or ("success" if check.success else "failure")))
    if check.degree and check.rolled in (1, check.sides):
        # Said whether or not it changed the degree, which would hint at a secret DC.
        result += f", with a natural {check.rolled}"
    if foil := foil_of(check, context.hidden):
        result += f": foiled by {isolated(foil)}"
    if context.hidden and check.side == "opponents":
        return f"{line}{' with real dice' if check.typed else ''}. {result}."
    line += f": {_dice(check)}{_terms(check.parts)} = {number(check.total)}"
    if not context.hidden:
        base, *raises = check.dc_parts
        made_of = f" ({base.amount}{_terms(tuple(raises))})" if raises else ""
        line += f" against {projection_of(context.encounter.kind).dice.difficulty} {check.dc}{made_of}"
    return f"{line}. {result}."


def _terms(parts: tuple[Part, ...]) -> str:
    return "".join(
        f" {'−' if part.amount < 0 else '+'} {abs(part.amount)} {isolated(part.source)}" for part in parts
    )


def _dice(check: Check) -> str:
    first, *others = check.dice
    die = f"{'real ' if check.typed else ''}d{check.sides}"
    if not others:
        return f"{first} ({die})"
    if check.keep == "exploding":
        return f"{number(check.rolled)} ({die}: {first} {'+' if check.rolled > first else '−'} {others[0]})"
    kept = "better" if check.keep == "best" else "lower"
    return f"{check.rolled} ({die}: the {kept} of {listed(map(str, check.dice))})"
