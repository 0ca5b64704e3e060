"""Times export and `build --base-url` beside a plain build, and prints a Markdown table.

FOLDER holds `make-corpus N DIR`, which writes N pages. Without it, only the real guide is timed.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from build_speed import ROOT, TFGUIDE, run_once

RUNS = 5
WORK = {
    "Markdown post": ["export", "{page}", "--format", "markdown"],
    "HTML post": ["export", "{page}", "--format", "wechat"],
    "`export --all`": ["export", "--all"],
    "`build`": ["build", "--out", "{out}"],
    "`build --base-url`": ["build", "--out", "{out}", "--base-url", "https://example.org/"],
}


def seconds(words, content, page):
    with tempfile.TemporaryDirectory() as out:
        filled = [word.format(page=page, out=out) for word in words]
        return run_once([TFGUIDE, *filled, "--content", content])


def print_row(name, content, page):
    medians = (
        statistics.median(seconds(words, content, page) for _ in range(RUNS))
        for words in WORK.values()
    )
    print(f"| {name} | {' | '.join(f'{each:.3f} s' for each in medians)} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="FOLDER", type=Path, nargs="?")
    parser.add_argument("--pages", type=int, nargs="+", default=[200, 2000, 10000])
    args = parser.parse_args()
    print(f"| Pages | {' | '.join(WORK)} |\n|---|{'---|' * len(WORK)}")
    print_row("The real guide", ROOT / "content", "install/tf2.10-windows-gpu")
    for size in args.pages if args.folder else []:
        with tempfile.TemporaryDirectory() as scratch:
            corpus = Path(scratch, "corpus")
            command = [sys.executable, args.folder / "make-corpus", str(size), corpus]
            subprocess.run(command, check=True)
            page = max(corpus.rglob("*.zh.md")).relative_to(corpus)
            print_row(f"{size:,}", corpus, str(page).removesuffix(".zh.md"))


if __name__ == "__main__":
    main()
