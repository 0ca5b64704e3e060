"""Does plain `pip install tensorflow==X.Y.*` work today? Prints a table for the docs."""

import argparse
import json
import re
import shutil

from upkeep import WORK, Failure
from upkeep.evidence import load_records
from upkeep.recipe import load_recipes, select
from upkeep.shell import fresh_shell
from upkeep.training import train_first_model

RESULTS = WORK / "plain-pip"


def try_release(release: str, python: str) -> dict[str, str]:
    """The step that failed and its error, or nothing if the model was trained."""
    with fresh_shell() as shell:
        shell.provide_python(python)
        shell.paste([f"python{python} -m venv venv", "source venv/bin/activate"])
        shell.run("python -m pip install --upgrade pip")
        step = "install"
        try:
            shell.run(f"python -m pip install 'tensorflow=={release}.*'")
            step = "import"
            shell.run("python -c 'import tensorflow'")
            step = "training"
            train_first_model(shell, release)
        except Failure as failure:
            return {"step": step, "error": str(failure)}
    return {}


def outcome(release: str, python: str) -> str:
    saved = RESULTS / f"{release}.json"
    if not saved.exists():
        RESULTS.mkdir(parents=True, exist_ok=True)
        saved.write_text(json.dumps(try_release(release, python)))
    failure = json.loads(saved.read_text())
    if not failure:
        return "trains"
    errors = re.findall(r"^\w*Error: [^!.\n]*", failure["error"], re.MULTILINE)
    return f"{failure['step']} fails" + "".join(f": `{error}`" for error in errors[-1:])


def main() -> None:
    parser = argparse.ArgumentParser(prog="make compare-plain-pip", description=__doc__)
    parser.add_argument("--again", action="store_true", help="forget the earlier results")
    if parser.parse_args().again:
        shutil.rmtree(RESULTS, ignore_errors=True)
    records = load_records()
    print("| Release | Python | Plain pip | Our recipe | What it adds |\n|---|---|---|---|---|")
    for recipe in select(load_recipes(), ["tf2.*-linux-cpu"]):
        level = records.get(recipe.id, {}).get("level")
        cells = [
            str(recipe.release),
            recipe.python,
            outcome(str(recipe.release), recipe.python),
            "trains" if level == "installed-and-trained" else "not run",
            " ".join(f"`{pin}`" for pin in recipe.keys.get("pins", [])),
        ]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
