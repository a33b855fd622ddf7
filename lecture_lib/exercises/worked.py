"""Find an exercise's worked solution among the lessons' solution files."""

import ast

from lecture_lib.course import lessons_folder


def worked_solution(name: str) -> str | None:
    """The source of the function called `name`, or None in a handout, which has no solutions."""
    for path in sorted((lessons_folder() / "solutions").glob("*.py")):
        source = path.read_text(encoding="utf-8")
        for node in ast.parse(source).body:
            if isinstance(node, ast.FunctionDef) and node.name == name:
                # Under the stub's own first line: annotations name things that a notebook lacks.
                body = str(ast.get_source_segment(source, node))
                arguments = ", ".join(argument.arg for argument in node.args.args)
                return f"def {name}({arguments}):\n" + body.partition(":\n")[2]
    return None
