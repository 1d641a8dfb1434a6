"""Scripted replies of an extractor and a pair judge."""

from support.server import asked, schema_of

AGREES = {
    "note": "The same.",
    "same_proposition": True,
    "same_direction": True,
    "neutral_no_invented_specificity": True,
}


def found(words, question, statement, stance="affirms", claim=""):
    """What the model says about the clause that has these words."""
    record = {"claim": claim or words, "broken_if": "It is reversed.", "status": "asserted", "stance": stance}
    return {"words": words, "Issue": {"question": question, "statement": statement}, "Record": record}


def extractor(numbers, claims, verdict=AGREES, restated=""):
    def reply(request):
        shape = schema_of(request)
        if shape in ("Issue", "Record"):
            subject = asked(request).partition("<clause>" if shape == "Issue" else "<span>")[2]
            return next(claim[shape] for claim in claims if claim["words"].casefold() in subject.casefold())
        return {"Choice": {"clauses": numbers}, "Statement": {"statement": restated}}.get(shape, verdict)

    return reply
