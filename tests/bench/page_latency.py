"""Times the pages in Chromium from file://, from the input event to the laid-out answer.

With a folder that holds make-corpus, also times search on a site of 10,000 pages.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from browsing import SITE, Reader, chromium

ROUNDS = 5
CORPUS_PAGES = 10_000
ERROR = "W Could not load dynamic library 'cudart64_110.dll'; dlerror: cudart64_110.dll not found\n"
PROGRESS = "Epoch 3/10 - 1875/1875 - 4s - loss: 0.0713 - accuracy: 0.9781\n"
QUERIES = {
    "en": ["a", "gpu", "python version too new to install", "tensorflwo drivr", ERROR],
    "zh": ["的", "显卡", "cudnn版本不匹配", "安装驱动以后验证环境还是找不到显卡", ERROR],
}
LAB_SIZES = (100, 1000)
CARDS = ["", "3060", "GTX 1060", "RTX 5070", "Radeon RX 6600", "none"]
TIMED_INPUT = """async ([selector, value, pasted]) => {
  const field = document.querySelector(selector);
  const clipboardData = new DataTransfer();
  if (pasted) clipboardData.setData("text/plain", value);
  else field.value = value;
  document.body.offsetHeight;
  const start = performance.now();
  field.dispatchEvent(pasted ? new ClipboardEvent("paste", {clipboardData})
                             : new Event("input", {bubbles: true}));
  for (let turn = 0; turn < 3; turn++) await null;
  document.body.offsetHeight;
  return performance.now() - start;
}"""
TIME_NEXT_OPENING = """() => {
  let start;
  addEventListener("change", () => (start = performance.now()), {capture: true});
  window.opened = new Promise((resolve) => new MutationObserver(() => {
    document.body.offsetHeight;
    resolve(performance.now() - start);
  }).observe(document.querySelector("#machines"), {childList: true}));
}"""


def print_row(name, times):
    print(f"| {name} | {statistics.median(times):.1f} | {max(times):.1f} |")


def report(name, page, selector, values, pasted=False):
    inputs = [[selector, value, pasted] for value in values * ROUNDS]
    print_row(name, [page.evaluate(TIMED_INPUT, each) for each in inputs])


def time_search(reader, name):
    for lang, queries in QUERIES.items():
        start = time.perf_counter()
        page = reader.search(lang)
        print(f"| {name}, {lang}: loading | {(time.perf_counter() - start) * 1e3:.0f} | |")
        report(f"{name}, {lang}: a query", page, "[name=q]", queries)
        prose = (SITE.parent / f"content/guides/cuda.{lang}.md").read_text()
        report(f"{name}, {lang}: a pasted page", page, "[name=q]", [prose])


def time_opening(reader, files):
    page = reader.open("zh/lab.html")
    page.evaluate(TIME_NEXT_OPENING)
    page.set_input_files("#lab [type=file]", files)
    return page.evaluate("opened")


def time_lab(reader):
    check = [SITE / "tfcheck/tfcheck", "--quick", "--json", "--lang", "zh"]
    saved = subprocess.run(check, capture_output=True, check=False).stdout
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"pc-{number}.json") for number in range(max(LAB_SIZES))]
        for file in files:
            file.write_bytes(saved)
        for size in LAB_SIZES:
            times = [time_opening(reader, files[:size]) for _ in range(ROUNDS)]
            print_row(f"Lab overview, {size:,} reports", times)


def time_guide(reader):
    page = reader.open("zh/index.html?os=windows")
    page.wait_for_selector("#plan .first")
    report("Selector", page, "[name=gpu]", CARDS)
    reader.open("zh/diagnose.html").click("#example")
    page.wait_for_selector(".answer")
    report("Diagnosis, 10 KB", page, "#log", [PROGRESS * 160 + ERROR])
    report("Diagnosis, 10 MB", page, "#log", [PROGRESS * 160_000 + ERROR], pasted=True)
    report("Matrix filter", reader.open("zh/matrix.html"), "[name=os]", ["windows", ""])
    time_lab(reader)
    time_search(reader, "Search")


def time_corpus(browser, make_corpus):
    with tempfile.TemporaryDirectory() as folder:
        corpus, site = Path(folder, "corpus"), Path(folder, "site")
        subprocess.run([sys.executable, make_corpus, str(CORPUS_PAGES), corpus], check=True)
        build = [SITE.parent / "build/tfguide", "build", "--content", corpus, "--out", site]
        subprocess.run(build, check=True, capture_output=True)
        time_search(Reader(browser, f"{site.as_uri()}/"), f"Search of {CORPUS_PAGES:,} pages")


def main():
    print("| In the page | Median, ms | Slowest, ms |\n|---|---|---|")
    with chromium() as browser:
        time_guide(Reader(browser))
        if len(sys.argv) > 1:
            time_corpus(browser, Path(sys.argv[1], "make-corpus"))


if __name__ == "__main__":
    main()
