"""import-linter holds the product's layers. This holds the one rule about the tests themselves."""

import re
from pathlib import Path


def test_no_test_or_harness_imports_a_benchmark():
    importing = re.compile(r"^\s*(from|import) benchmarks\b", re.MULTILINE)
    sources = {file: file.read_text(encoding="utf-8") for file in Path(__file__).parent.rglob("*.py")}
    assert len(sources) > 1
    assert [file.name for file, source in sources.items() if importing.search(source)] == []
