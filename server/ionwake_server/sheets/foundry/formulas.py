"""The arithmetic in Foundry's modifiers, such as `1 + floor(@classes.mechanic.levels / 4)`."""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping

from simpleeval import InvalidExpression, SimpleEval

MAX_LENGTH = 400
_MAX_RESULT = 1_000
_REFERENCE = re.compile(r"@([A-Za-z0-9_.]+)")
# With no quote, bracket or "=" there are no strings, collections or keyword arguments to evaluate.
_ARITHMETIC = re.compile(r"[A-Za-z0-9+\-*/%(),. ]+")


class FormulaError(Exception):
    """The formula has dice, a reference that is not known, or anything else but arithmetic."""


def _lookup_range(value: float, lowest: float, *steps: float) -> float:
    result = lowest
    for start, step in zip(steps[::2], steps[1::2], strict=True):
        if start > value:
            break
        result = step
    return result


def _lookup(value: float, *pairs: float) -> float:
    return dict(zip(pairs[::2], pairs[1::2], strict=True)).get(value, 0)


_FUNCTIONS: dict[str, Callable[..., object]] = {
    "abs": abs,
    "ceil": math.ceil,
    "floor": math.floor,
    # JavaScript rounds a half up, and Python to the even number.
    "round": lambda value: math.floor(value + 0.5),
    "max": lambda *values: max(values),
    "min": lambda *values: min(values),
    "lookup": _lookup,
    "lookupRange": _lookup_range,
    "ternary": lambda condition, yes, no: yes if condition else no,
    "eq": operator.eq,
    "ne": operator.ne,
    "gt": operator.gt,
    "gte": operator.ge,
    "lt": operator.lt,
    "lte": operator.le,
}
# No power or shift, so that the length of a formula bounds its work.
_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Mod: math.fmod,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}


def evaluate(formula: str, references: Mapping[str, int]) -> int:
    """The formula's value, rounded down. `references` holds each `@name` without its `@`."""

    def substitute(match: re.Match[str]) -> str:
        name = match[1]
        # A feature shared by two classes asks for the levels of both.
        if name not in references and not re.fullmatch(r"classes\.\w+\.levels", name):
            raise FormulaError
        return f"({references.get(name, 0)})"

    if len(formula) > MAX_LENGTH:
        raise FormulaError
    expression = _REFERENCE.sub(substitute, formula.replace("Math.", "").replace("−", "-"))
    # Python only warns of a word run on to a number, and would take "1.real" for an attribute.
    if not _ARITHMETIC.fullmatch(expression) or re.search(r"\d[A-Za-z]|\. *[A-Za-z]", expression):
        raise FormulaError
    try:
        value = SimpleEval(_OPERATORS, _FUNCTIONS, {}).eval(expression.strip())
        result: int = math.floor(value)
    except (InvalidExpression, SyntaxError, ArithmeticError, TypeError, ValueError, RecursionError):
        raise FormulaError from None
    if abs(result) > _MAX_RESULT:
        raise FormulaError
    return result
