"""Writes the inputs that the fuzzer log.c starts from into the folder in argv[1]."""

import re
import sys
from pathlib import Path

import yaml

HERE = Path(__file__).parent
SLICES = int(re.search(r"SLICES = (\d+)", (HERE / "built_knowledge.h").read_text())[1])
LOG, OPTIONS, PASTED = 0, 4, 12  # the second byte


def seeds():
    # The knowledge file lists the entries in this order too.
    entries = sorted((HERE.parents[1] / "content/errors").glob("*.yaml"), key=lambda p: p.stem)
    for place, path in enumerate(entries):
        for rule in yaml.load(path.read_text(), yaml.BaseLoader).get("match", [])[:2]:
            phrases = " ".join([*rule.get("all", []), *rule.get("any", [])[:1]])
            yield place, LOG, phrases.encode()
    details = (
        "\x1b[31mtensorflow==2.5.0 Python312 libcudnn.so.8 cublas64_11.dll 找不到&#39;<br>\r\n"
        "Loaded runtime CuDNN library: 7102 but source was compiled with: 7.6.0 "
        "compute capability 3.0 kernel reported version is 470.1 libcuda reported version is 535.2"
    )
    table = "NVIDIA-SMI 535.54 Driver Version: 536.23 Persistence-M\n| 0 Tesla T4 On | 00:1E.0 |"
    options = "win7\nrtx3060ti laptop\n8.6\n31.0.15.3623\n11.8\n2.17\nno\nx64\n3。10\n2.x\ngpu\ncmd"
    for place in range(SLICES):
        yield place, LOG, details.encode(("utf-8", "gbk", "utf-16", "utf-16-be")[place % 4])
        yield place, PASTED, f" 1/7 Windows 7 glibc 2.17 2/7 3/7 Version 470.1\n{table}".encode()
        kept = (line * (place >> i % 5 & 1) for i, line in enumerate(options.split("\n")))
        yield place, OPTIONS, "\n".join(kept).encode()


folder = Path(sys.argv[1])
folder.mkdir(parents=True, exist_ok=True)
for number, (place, question, text) in enumerate(seeds()):
    (folder / f"seed-{number}").write_bytes(bytes([place % SLICES, question | number % 4]) + text)
