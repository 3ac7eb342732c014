"""Prints, for each document of a JSON array, why a schema rejects it, or null."""

import json
import sys
from pathlib import Path

from jsonschema import Draft7Validator
from jsonschema.exceptions import best_match

schema, documents = (json.loads(Path(name).read_text(encoding="utf-8")) for name in sys.argv[1:])
Draft7Validator.check_schema(schema)
validator = Draft7Validator(schema)
errors = (best_match(validator.iter_errors(document)) for document in documents)
print(json.dumps([None if error is None else f"{error.json_path}: {error.message}"[:300] for error in errors]))
