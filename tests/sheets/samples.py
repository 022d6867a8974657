"""Small invented sheets in each tool's layout."""

import json

from ionwake_server.sheets.formats import read_sheets

SKILL_ABILITIES = {
    "dex": "acr pil sle ste",
    "str": "ath",
    "cha": "blu dip dis int",
    "int": "com cul eng lsc med phs pro",
    "wis": "mys per sen sur",
}


def read(document):
    return read_sheets(json.dumps(document).encode())


def item(type, name="Thing", id="", **system):
    return {"_id": id, "type": type, "name": name, "system": system}


def translated(document, name):
    return document | {"name": name, "flags": {"babele": {"originalName": document["name"]}}}


def modifier(amount, target="pil", effect="skill", type="untyped", enabled=True, kind="constant"):
    return {
        "name": "Knack",
        "modifier": amount,
        "max": 40,
        "type": type,
        "modifierType": kind,
        "effectType": effect,
        "valueAffected": target,
        "enabled": enabled,
    }


def foundry_character(*items, modifiers=(), name="Tessel Vane", **skills):
    """A level 5 mechanic with Dex 14, Int 16 and five ranks in Piloting, which is +10."""
    stored = {
        key: {
            "ability": ability,
            "value": 0,
            "ranks": 0,
            "misc": 0,
            "mod": 33,
            "hasArmorCheckPenalty": key in ("acr", "ath", "sle", "ste"),
        }
        for ability, keys in SKILL_ABILITIES.items()
        for key in keys.split()
    }
    for key, changes in {"pil": {"ranks": 5}, **skills}.items():
        stored[key] = {**stored.get(key, stored["pro"]), **changes}
    scores = {"str": 10, "dex": 14, "con": 10, "int": 16, "wis": 10, "cha": 8}
    mechanic = item("class", "Mechanic", levels=5, bab="moderate", kas="int", csk={"pil": True, "eng": True})
    return {
        "name": name,
        "type": "character",
        "system": {
            "abilities": {key: {"base": base, "value": 30, "mod": 10} for key, base in scores.items()},
            "attributes": {"rp": {"value": 4, "max": 19}, "bab": 17},
            "details": {"level": {"value": 18}},
            "skills": stored,
            "modifiers": list(modifiers),
        },
        "items": [mechanic, *items],
    }


def foundry_starship(*items, tier=9):
    frame = item("starshipFrame", size="medium", hitpoints={"base": 55, "increment": 10})
    return {
        "name": "Paper Heron",
        "type": "starship",
        "system": {"details": {"tier": tier, "size": ""}, "attributes": {"hp": {"value": 3, "max": 0}}},
        "items": [frame, *items],
    }


def edgerunner(*items):
    stats = {"ref": 7, "dex": 6, "int": 5, "tech": 0}
    return {
        "name": "Static",
        "type": "character",
        "system": {
            "stats": {key: {"value": value} for key, value in stats.items()}
            | {"luck": {"value": 3, "max": 6}}
        },
        "items": [
            item("skill", "Drive Land Vehicle", level=4, stat="ref"),
            item("skill", "Electronics/Security Tech", level=0, stat="tech"),
            item("skill", "Perception", level=2, stat="int"),
            *items,
        ],
    }


def hephaistos_character(*skills, name="Oru Pell", level=4, piloting=11):
    listed = [("Piloting", None, piloting, 4), ("Bluff", None, -1, 0), ("Life Science", None, 2, 0), *skills]
    return {
        "version": {"major": 1, "minor": 8},
        "type": "character",
        "name": name,
        "classes": [{"levels": level - 1}, {"levels": 1}],
        "skills": [dict(zip(("skill", "name", "total", "ranks"), skill, strict=True)) for skill in listed],
        "attackBonuses": {"bab": {"total": 3}, "ranged": {"total": 7}},
        "vitals": {"resolve": {"max": 6, "damage": 2}},
    }


def hephaistos_starship(**changes):
    return {
        "version": {"major": 1, "minor": 8},
        "type": "starship",
        "name": "Long Odds",
        "tier": 3,
        "baseFrame": {"size": "Small"},
        "hullPoints": {"total": 40},
        "shield": {"name": "Light Shields 50", "type": "normal", "totalSp": 50},
    } | changes


def starbuilder(**changes):
    return {
        "version": "1.0.1",
        "shipName": "Tin Comet",
        "tierId": "8",
        "frameId": "transport",
        "shieldsId": "medium-90",
    } | changes


def pathbuilder(ranks=None, **fields):
    """A second-edition character, whose attributes each have another modifier."""
    untrained = (
        "acrobatics arcana crafting deception diplomacy intimidation medicine nature occultism performance "
        "religion society survival thievery martial"
    )
    trained = {
        "athletics": 2,
        "stealth": 4,
        "perception": 4,
        "fortitude": 2,
        "reflex": 6,
        "will": 8,
        "simple": 2,
    }
    build = {
        "name": "Wick Marlow",
        "level": 5,
        "abilities": {"str": 9, "dex": 19, "con": 14, "int": 12, "wis": 16, "cha": 10},
        "proficiencies": dict.fromkeys(untrained.split(), 0) | trained | (ranks or {}),
        "lores": [["Guild Lore", 2]],
        "feats": [["Cat Fall", None, "Skill Feat", 2]],
        "armor": [],
        "mods": {},
    }
    return {"success": True, "build": build | fields}


def every_format():
    return [
        pathbuilder(
            mods={"Will": {"Item Bonus": 1, "Status Bonus": 1}},
            armor=[{"name": "Hide", "worn": True, "res": "resilient"}],
        ),
        foundry_character(
            item("race", abilityMods={"parts": [[2, "dex"]]}),
            item("theme", abilityMod={"ability": "dex", "mod": 1}, skill="pil"),
            item("asi", abilities={"dex": True}),
            item("equipment", equipped=True, armor={"type": "heavy", "acp": -2}),
            modifiers=[modifier("1 + floor(@classes.mechanic.levels / 4)")],
            pro={"ranks": 1, "subname": "Cook"},
        ),
        foundry_starship(item("starshipShield", "Basic Shields 30", shieldPoints=30)),
        edgerunner(
            item("role", "Nomad", rank=3, bonusRatio=1, bonuses=[{"name": "Drive Land Vehicle"}]),
            item("armor", equipped="equipped", penalty=2),
            item("vehicle", "Rust Wagon", sdp=50),
        ),
        hephaistos_character(("Profession", "Cook", 5, 1)),
        hephaistos_starship(),
        {"data": {"characters": [{"json": json.dumps(hephaistos_character())}]}},
        starbuilder(),
        starbuilder(frameId="custom", customFrame={"size": "Large", "hp": "130", "hpIncrement": "20"}),
    ]
