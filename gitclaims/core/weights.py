"""Written by benchmarks/fit.py. Do not edit."""

BIAS = -0.83
WEIGHTS = {
    "says_less": 0.31,
    "says_more": 0.30,
    "marker_replaced": 2.61,
    "marker_lost": 1.82,
    "marker_gained": 0.70,
    "marker_bare": 0.97,
    "hint_lost": 0.46,
    "kept_share": 1.44,
    "lone_edit": 0.51,
}
THRESHOLD = 0.24
