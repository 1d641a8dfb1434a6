"""Written by benchmarks/fit.py. Do not edit."""

BIAS = -0.66
WEIGHTS = {
    "says_less": 0.32,
    "says_more": 0.32,
    "marker_replaced": 2.66,
    "marker_lost": 1.84,
    "marker_gained": 0.71,
    "marker_bare": 0.99,
    "hint_lost": 0.54,
    "kept_share": 1.38,
    "lone_edit": 0.4,
}
THRESHOLD = 0.22
