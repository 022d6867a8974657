"""Seeded damage to documents and files, for the fuzz tests of whatever reads them."""

import copy

ODD_VALUES = [
    *(None, True, False, 0, -1, 3, 2.5, 10**30, 1e308, float("inf"), float("nan")),
    *("", " ", "7", "-0", "x", "\ud800", "\x00", "星" * 700, "1/0", "max()", "@", "()", "1 if 1 else 2"),
    *([], [[]], [None], [1, 2, 3], ["x"], [{}], {}, {"": None}, {"0": 1}, {"\ud800": {}}),
]


def mutated(document, chance, values=ODD_VALUES):
    """A copy with up to three of its values replaced or removed."""
    document = copy.deepcopy(document)
    for _ in range(chance.randint(1, 3)):
        if not (places := list(_places(document))):
            break
        holder, key = chance.choice(places)
        if chance.random() < 0.2:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(chance.choice(values))
    return document


def damaged(file, chance):
    """The bytes with a short stretch dropped, repeated or overwritten."""
    start = chance.randrange(len(file))
    end = start + chance.randint(1, 12)
    return file[:start] + chance.choice([b"", file[start:end] * 2, chance.randbytes(2)]) + file[end:]


def _places(value):
    keys = list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else []
    for key in keys:
        yield value, key
        yield from _places(value[key])
