"""One HTML page that needs no script and no other file. Users' text reaches it only through Jinja's escaping."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from gitclaims.core.candidate.checks import recommendation
from gitclaims.core.trial.hypotheses import conclude
from gitclaims.core.trial.results import arm_figures
from gitclaims.core.worddiff import word_diff
from gitclaims.report import goldens, trial_report
from gitclaims.report.html import prose
from gitclaims.report.remedies import remedies
from gitclaims.report.style import plural
from gitclaims.report.trial_chart import drift_chart
from gitclaims.workflow.page import Page

# Control characters, overrides that reorder text, and the surrogates that stand for a file name's stray bytes.
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def render(page: Page) -> str:
    environment = Environment(
        loader=PackageLoader(__name__, "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    helpers = (word_diff, remedies, plural, recommendation, conclude, arm_figures, goldens.score, goldens.models_of)
    more = (prose.marked, prose.changed_passages, trial_report.arm_rows, trial_report.scoring)
    environment.globals |= {helper.__name__: helper for helper in (*helpers, *more)}
    # The chart is drawn from numbers and fixed labels alone.
    environment.globals["drift_chart"] = lambda cards: Markup(drift_chart(cards))
    html = environment.get_template("page.html").render(page=page)
    return _INVISIBLE.sub(lambda found: found.group().encode("unicode_escape").decode(), html.replace("\r\n", "\n"))
