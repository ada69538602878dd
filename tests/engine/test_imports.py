import ast
import sys
from pathlib import Path

import engine


def test_the_rules_import_only_the_standard_library():
    imported = set()
    root = Path(engine.__file__).parent
    for path in [*root.glob("*.py"), *root.glob("views/*.py")]:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.partition(".")[0])
    assert imported - sys.stdlib_module_names == {"engine"}
