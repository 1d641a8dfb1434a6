"""The same model on transformers and torch, which gitclaims does not need: run this where they are installed.

transformers_baseline.py PAIRS.json       prints the logits of each [premise, hypothesis]
transformers_baseline.py --reference      rewrites the logits that the tests hold the ONNX graph to
"""

import json
import sys
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
REFERENCE = Path(__file__).parents[1] / "tests/models/local/reference_logits.json"
REFERENCE_PAIRS = [
    ["Refunds may take five days.", "Refunds will take five days."],
    ["The café's 10³ lamps cost €5.", "The lamps are free."],
    # Long enough for the logarithmic position buckets.
    [" ".join(f"Depot {n} ships crates before noon." for n in range(30)), "Depot 3 ships in the morning."],
]


def logits(pairs: list[list[str]]) -> list[list[float]]:
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    model = AutoModelForSequenceClassification.from_pretrained(MODEL, dtype=torch.float32).eval()
    with torch.inference_mode():
        return [model(**tokenizer(*pair, return_tensors="pt")).logits[0].tolist() for pair in pairs]


if __name__ == "__main__":
    if sys.argv[1] == "--reference":
        rows = zip(REFERENCE_PAIRS, logits(REFERENCE_PAIRS), strict=True)
        cases = [{"premise": premise, "hypothesis": hypothesis, "logits": row} for (premise, hypothesis), row in rows]
        REFERENCE.write_text(json.dumps(cases, indent=1) + "\n")
    else:
        print(json.dumps(logits(json.loads(Path(sys.argv[1]).read_text()))))
