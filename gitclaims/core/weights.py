"""Written by benchmarks/fit.py. Do not edit."""

BIAS = -0.69
WEIGHTS = {
    "says_less": 0.30,
    "says_more": 0.32,
    "marker_replaced": 2.76,
    "marker_lost": 1.87,
    "marker_gained": 0.77,
    "marker_bare": 1.07,
    "hint_lost": 0.37,
    "kept_share": 1.29,
    "lone_edit": 0.56,
}
THRESHOLD = 0.28
