"""Numbers by value and unit, so that "a year" is "12 months" and "5 mg" is not "5 g"."""

import re
from collections.abc import Iterator
from fractions import Fraction

from gitclaims.core.rules.rule import Marker, Rule, Sense, Weight

NUMBER = Rule("number", ())

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve "
    "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_VALUES = {word: value for value, word in enumerate(_SMALL.split())} | {
    w: 10 * n for n, w in enumerate(_TENS.split(), 2)
}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_SUFFIXES = {"k": 10**3, "bn": 10**9}
_PARTS = {"half": 2, "quarter": 4} | {word: value for value, word in enumerate(_ORDINALS.split(), 3)}
_CURRENCIES = {"$": "dollar", "€": "euro", "£": "pound", "¥": "yen"}
# Each unit as (spellings, base unit, how many of those it makes).
_UNITS: tuple[tuple[str, str, int | Fraction], ...] = (
    ("ms|milliseconds?", "second", Fraction(1, 1000)),
    ("s|secs?|seconds?", "second", 1),
    ("mins?|minutes?", "second", 60),
    ("h|hrs?|hours?", "second", 3600),
    ("(?:calendar )?days?", "second", 86400),
    ("(?:business|working|work) ?days?", "working day", 1),
    ("weeks?", "second", 7 * 86400),
    ("fortnights?", "second", 14 * 86400),
    ("months?", "month", 1),
    ("yrs?|years?", "month", 12),
    ("decades?", "month", 120),
    ("century|centuries", "month", 1200),
    ("%|per ?cent", "", Fraction(1, 100)),
    ("percentage points?", "percentage point", 1),
    ("mcg|µg|μg|micrograms?", "gram", Fraction(1, 10**6)),
    ("mg|milligrams?", "gram", Fraction(1, 1000)),
    ("g|grams?", "gram", 1),
    ("kg|kilograms?|kilos?", "gram", 1000),
    ("ml|millilit(?:er|re)s?", "litre", Fraction(1, 1000)),
    ("l|lit(?:er|re)s?", "litre", 1),
    ("mm|millimet(?:er|re)s?", "metre", Fraction(1, 1000)),
    ("cm|centimet(?:er|re)s?", "metre", Fraction(1, 100)),
    ("m|met(?:er|re)s?", "metre", 1),
    ("km|kilomet(?:er|re)s?", "metre", 1000),
    ("mi|miles?", "mile", 1),
    ("ft|feet|foot", "foot", 1),
    ("lbs?|pounds?|gbp", "pound", 1),
    ("dollars?|usd", "dollar", 1),
    ("euros?|eur", "euro", 1),
    ("kb|kilobytes?", "byte", 10**3),
    ("mb|megabytes?", "byte", 10**6),
    ("gb|gigabytes?", "byte", 10**9),
    ("tb|terabytes?", "byte", 10**12),
    ("°c|degrees celsius", "celsius", 1),
    ("°f|degrees fahrenheit", "fahrenheit", 1),
    (r"a\.?m\b\.?", "a.m.", 1),
    (r"p\.?m\b\.?", "p.m.", 1),
)
_UNIT = "|".join(spellings for spellings, _, _ in _UNITS).replace(" ", "[ ]")
_WORD = "|".join(sorted(_VALUES, key=len, reverse=True))
_PART = "|".join(_PARTS)
_SCALE = "|".join(_SCALES)
_QUANTITY = re.compile(
    rf"""(?<![\w.])(?:
        (?P<label>v?\d+(?:\.\d+){{2,}}|\d+:\d\d|(?![a-z]\d+\b)[a-z]+\d[\w.]*\w|[a-z]\d+(?:\.\d+)*)(?!\w)
      | (?P<one>one)(?:[ ]\w+)?[ ]in[ ](?:every[ ])?(?P<whole>\d{{1,3}}\b|{_WORD}\b)(?![ -](?:{_UNIT})\b)
      | (?P<count>\d{{1,3}})[ ]in[ ]every[ ](?P<every>[1-9]\d{{0,3}})\b
      | (?:(?P<above>{_WORD}|an?)[ -])?
        (?P<part>half|(?<=[ -])(?:{_PART})s?(?=[ ](?:of|in|within|over|between|and)\b|[.,;)]|$)(?(above)|(?!)))
        (?:[ ]an?(?=[ ](?:{_UNIT})\b))?
      | (?:(?P<currency>[$€£¥])[ ]?)?
        (?P<digits>(?:(?<![\w)%])[-−])?(?:\d{{1,3}}(?:,\d{{3}})+(?!\d)|\d{{1,30}}|(?=\.\d))(?:\.\d{{1,30}})?)
        (?P<power>[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+)?(?:st|nd|rd|th)?(?:(?P<suffix>k|bn)\b)?(?P<scales>(?:[ ](?:{_SCALE})\b)*)
      | (?P<words>(?:{_WORD}|a(?=[ ](?:{_SCALE})\b))(?:(?:[ -]|(?<=hundred)[ ]and[ ])(?:{_WORD}|{_SCALE})\b)*)\b
      | (?P<article>an?|a[ ]single|(?<=the[ ])(?:preceding|previous|past|following|next|first))
        (?=[ ](?:year|month|week|day|hour|minute|decade|century|fortnight)\b(?!-))
      | (?P<twice>twice|doubl(?:e[sd]|ing))\b
    )(?:(?:[ ](?:consecutive|full|whole|straight|more|further|additional))?[ -]?(?P<unit>{_UNIT})(?![\w']))?""",
    re.VERBOSE,
)
_CALENDAR = re.compile(
    r"\b(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|January|February|March|April|May(?= \d)|June|July|August"
    r"|September|October|November|December)(?=s?\b)"
)
_PERIODS = re.compile(
    r"\b(?:(hour|dai|week|month|quarter|year)ly|(annual)(?:ly)?|(?:per|each|every) "
    r"(hour|day|week|month|quarter|year))\b"
)
PERIOD = Rule("frequency", ())
DATE = Rule("date", ())


def find_numbers(text: str) -> Iterator[Marker]:
    lowered = lower(text)
    last_end = None
    for found in _QUANTITY.finditer(lowered):
        # In "three days a week", the week is no amount.
        is_rate = (
            found["article"]
            and last_end is not None
            and re.fullmatch(r" (?:\w+s )?", lowered[last_end : found.start()])
        )
        last_end = found.end()
        if is_rate:
            yield Marker(
                PERIOD, Sense(found["unit"], "", Weight.HINT, Weight.HINT), text[slice(*found.span())], *found.span()
            )
            continue
        # "One" is more often a pronoun than a count.
        weight = (
            Weight.HINT
            if found[0] in ("one", "zero", "half") or found["article"] not in (None, "a", "an")
            else Weight.FIRM
        )
        yield Marker(
            NUMBER, Sense(_value(found), "", weight, weight, is_closed=True), text[slice(*found.span())], *found.span()
        )
    for found in _CALENDAR.finditer(text):
        yield Marker(DATE, Sense(found[0], "", gained=Weight.HINT, is_closed=True), found[0], *found.span())
    for found in _PERIODS.finditer(lowered):
        period = found[found.lastindex or 0]
        sense = Sense({"dai": "day", "annual": "year"}.get(period, period), "", Weight.HINT, Weight.HINT)
        yield Marker(PERIOD, sense, text[found.start() : found.end()], *found.span())


def lower(text: str) -> str:
    """Lower case with every character in its place, which str.lower does not promise."""
    return text.replace("İ", "I").lower()


def _value(found: re.Match[str]) -> str:
    if found["label"]:
        return found["label"].removeprefix("v")
    amount, base = _amount(found), _CURRENCIES.get(found["currency"], "")
    for spellings, unit, size in _UNITS if found["unit"] else ():
        if re.fullmatch(spellings, found["unit"]):
            amount, base = (amount * 10**6, base) if base and found["unit"] == "m" else (amount * size, unit)
            break
    # Version 3.10 is not version 3.1.
    is_version = not base and not found["unit"] and re.fullmatch(r"\d+\.[1-9]\d*0", found[0].strip())
    return found[0].strip() if is_version else f"{amount}{found['power'] or ''} {base}".strip()


def _amount(found: re.Match[str]) -> Fraction:
    if found["one"]:
        return Fraction(1, max(_VALUES.get(found["whole"]) or int(found["whole"].replace("zero", "0")), 1))
    if found["count"]:
        return Fraction(int(found["count"]), int(found["every"]))
    if found["part"]:
        return Fraction(_VALUES.get(found["above"], 1), _PARTS[found["part"].removesuffix("s")])
    if found["digits"]:
        amount = Fraction(found["digits"].replace(",", "").replace("−", "-")) * _SUFFIXES.get(found["suffix"], 1)
        for scale in found["scales"].split():
            amount *= _SCALES[scale]
        return amount
    if found["words"]:
        return Fraction(_spelled(re.split(r"[ -]", found["words"])))
    return Fraction(2 if found["twice"] else 1)


def _spelled(words: list[str]) -> int:
    total = group = 0
    for word in words:
        scale = _SCALES.get(word)
        if scale is None:
            group += _VALUES.get(word, 0)
        elif scale < 1000:
            group = max(group, 1) * scale
        else:
            total, group = total + max(group, 1) * scale, 0
    return total + group
