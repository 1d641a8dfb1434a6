"""Scripted replies of an extractor and a pair judge."""

from support.server import schema_of

AGREES = {
    "note": "The same.",
    "same_proposition": True,
    "same_direction": True,
    "neutral_no_invented_specificity": True,
}


def found(span, question, answer="yes", claim=""):
    rest = {"claim": claim or span, "status": "asserted", "broken_if": "It is reversed."}
    return {"span": span, "question": question, "answer": answer, **rest}


def extractor(claims, statements, verdict=AGREES):
    """`statements` maps each question to its canonical form."""

    def reply(request):
        if schema_of(request) == "Statement":
            return {"statement": statements[request["messages"][1]["content"].split("\n")[1]]}
        return {"claims": claims} if schema_of(request) == "Claims" else verdict

    return reply
