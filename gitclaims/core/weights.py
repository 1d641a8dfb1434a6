"""Written by benchmarks/fit.py. Do not edit."""

BIAS = -0.66
WEIGHTS = {
    "says_less": 0.31,
    "says_more": 0.32,
    "marker_replaced": 2.87,
    "marker_lost": 1.86,
    "marker_gained": 0.77,
    "marker_bare": 1.07,
    "hint_lost": 0.38,
    "kept_share": 1.25,
    "lone_edit": 0.55,
}
THRESHOLD = 0.28
