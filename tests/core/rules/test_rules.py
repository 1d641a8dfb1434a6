import pytest

from gitclaims.core.rules import compare_wording
from gitclaims.core.rules.markers import RULES

CHANGES = [
    ("certainty", "The valve may leak.", "The valve will leak.", "may → will"),
    ("certainty", "The drug appears to work.", "The drug works.", 'lost: "appears"'),
    ("certainty", "Retries can cause a second charge.", "Retries cause a second charge.", 'lost: "can"'),
    ("obligation", "Staff must sign in.", "Staff should sign in.", "must → should"),
    ("intent", "We aim to reply quickly.", "We reply quickly.", 'lost: "aim to"'),
    ("attribution", "Critics argue that it is slow.", "It is slow.", 'lost: "argue"'),
    ("attribution", "In my view it is slow.", "It is slow.", 'lost: "In my view"'),
    ("frequency", "Trains normally run late.", "Trains run late.", 'lost: "normally"'),
    ("frequency", "We bill monthly.", "We bill yearly.", "monthly → yearly"),
    ("quantity", "Some users agreed.", "Most users agreed.", "Some → Most"),
    ("ranking", "It is one of our aims.", "It is our aim.", 'lost: "one of"'),
    ("degree", "It was partly our fault.", "It was our fault.", 'lost: "partly"'),
    ("bound", "Wait no less than 2 weeks.", "Wait about a fortnight or 2 weeks.", 'lost: "no less than"'),
    ("bound", "Wait at least one month.", "Wait a month.", 'lost: "at least"'),
    ("bound", "Keep at least 3 copies.", "Keep at most 3 copies.", "at least → at most"),
    ("bound", "Sales fell by 5%.", "Sales fell to 5%.", "by 5% → to 5%"),
    ("scope", "Only owners can vote.", "Owners can vote.", 'lost: "Only"'),
    ("scope", "A test cannot by itself prove it.", "A test cannot prove it.", 'lost: "by itself"'),
    ("open list", "Ports such as Oslo closed.", "The port Oslo closed.", 'lost: "such as"'),
    ("ranking", "Heat is the largest cost.", "Heat is a large cost.", 'lost: "largest"'),
    ("comparison", "It uses more fuel.", "It uses less fuel.", "more → less"),
    ("negation", "We don't track you.", "We track you.", 'lost: "not"'),
    ("condition", "Pay unless it rains.", "Pay if it rains.", "unless → if"),
    ("cause", "Noise is linked to stress.", "Noise causes stress.", "linked → causes"),
    ("cause", "Sales fell because prices rose.", "Prices rose because sales fell.", None),
    ("and/or", "Bring a pass and a photo.", "Bring a pass or a photo.", "and → or"),
    ("time", "All disks are wiped.", "All disks will be wiped.", "are → will be"),
    ("symbol", "Offline mode: ✅", "Offline mode: ❌", "✅ → ❌"),
    ("time", "Sign before payment.", "Sign after payment.", "before → after"),
    ("time", "We do not sell data.", "We do not currently sell data.", 'added: "currently"'),
    ("number", "Take 5 ml daily.", "Take 15 ml daily.", "5 ml → 15 ml"),
    ("number", "Take 5 mg.", "Take 5 g.", "5 mg → 5 g"),
    ("number", "Allow 30 days.", "Allow 30 business days.", "30 days → 30 business days"),
    ("number", "It holds 10³ rows.", "It holds 103 rows.", "10³ → 103"),
    ("number", "Use Python 3.10 here.", "Use Python 3.1 here.", "3.10 → 3.1"),
    ("number", "Keep it at -5 °C.", "Keep it at 5 °C.", "-5 °C → 5 °C"),
    ("date", "It closes on Friday.", "It closes on Monday.", "Friday → Monday"),
    ("roles", "Tenants repay landlords.", "Landlords repay tenants.", None),
    ("roles", "Oak and ash scored 4 and 7.", "We got 7 for oak and 4 for ash.", None),
    ("roles", "Staff pack, while crews drive.", "Crews and staff respectively pack and drive.", None),
    ("framing", "Bats are blind.", "Bats are blind?", None),
    ("letter case", "Clients MUST retry.", "Clients must retry.", "MUST → must"),
    ("letter case", "It sends 8 MB.", "It sends 8 Mb.", "MB → Mb"),
    ("framing", "Bats are blind.", "It is a myth that bats are blind.", 'added: "myth"'),
]


@pytest.mark.parametrize(("kind", "old", "new", "words"), CHANGES)
def test_a_change_is_named(kind, old, new, words):
    changes = [
        change
        for change in compare_wording(old, new)
        if change.kind == kind or {kind, change.kind} <= {"cause", "roles"}
    ]
    assert changes
    assert words is None or words in map(str, changes)


def test_every_rule_has_an_example():
    assert {rule.kind for rule in RULES} - {"idiom"} <= {kind for kind, *_ in CHANGES}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("The valve may leak.", "The valve might leak."),
        ("The valve can leak.", "The valve sometimes leaks."),
        ("Staff have to sign in.", "Staff must sign in."),
        ("You should restart the pump.", "Restart the pump."),
        ("Wait no less than 24 months.", "Wait at least two years."),
        ("Wait no less than 1 month.", "Wait at least one month."),
        ("We missed at least one deadline.", "We missed a deadline."),
        ("According to the vendor, it works.", "The vendor says that it works."),
        ("Use no more than 3 bags.", "Use three bags or fewer."),
        ("It costs $2,500,000.", "It costs 2.5 million dollars."),
        ("Half of them left.", "50% of them left."),
        ("Allow one hundred and twenty minutes.", "Allow 2 hours."),
        ("Work three days a week.", "Work 3 days per week."),
        ("It is one of our main tools.", "It is a main tool of ours."),
        ("It gives little help.", "It gives hardly any help."),
        ("It is not only cheap but also fast.", "It is cheap and fast."),
        ("Bring a pass and a photo.", "Bring a photo and a pass."),
        ("Owls eat mice.", "Mice are eaten by owls."),
        ("Prices rose, so sales fell.", "Sales fell because prices rose."),
        ("Oak scored 4 and ash scored 7.", "Ash scored 7 and oak scored 4."),
        ("It may rain and it may snow.", "It may rain and snow."),
        ("We tried three woods (oak, ash and elm).", "We tried oak, ash and elm."),
    ],
)
def test_an_equivalent_form_is_no_change(old, new):
    assert compare_wording(old, new) == []
