"""Faults are named with their place, all in one run; files as people save them just work."""

import re
import resource

import pytest
from projects import ROOT, snapshot

FAULTS = {
    "link": (
        "See\n[x](instal.md).",
        'p.en.md:5:5: error: broken link "instal.md"',
        '"/install.md"',
    ),
    "anchor": ("[x](install.md#stesp)", "p.en.md:4:5: error: broken link", 'mean "steps"'),
    "image": ("![x](gone.png)", "p.en.md:4:6: error: broken link", "content folder"),
    "escape": ("![x](../secret.txt)", "leads out of the content folder", "copy"),
    "encoded escape": ("![x](%2e%2e/secret.txt)", "leads out of the content folder", "copy"),
    "script": ("[x](JavaScript:alert(1))", "not allowed", "https"),
    "callout": ("> [!NOTES]\n> x", 'p.en.md:4:3: error: unknown callout "[!NOTES]"', "[!TIP]"),
    "anchor twice": ("## A {#a}\n## B {#a}", 'p.en.md:5:7: error: duplicate anchor "#a"', "once"),
}


@pytest.mark.parametrize(("body", "message", "hint"), FAULTS.values(), ids=FAULTS)
def test_fault_in_a_page(plain, body, message, hint):
    plain.write("secret.txt", "secret")
    plain.page("install", "## Steps\n")
    plain.page("p", body, ["en"])
    error, hint_line, *_ = plain.fail().splitlines()
    assert message in error
    assert hint_line.startswith("  hint: ") and hint in hint_line


def test_one_run_reports_every_error(guide):
    guide.write("content/gbk.zh.md", b"---\ntitle: x\n---\nab" + "中文".encode("gbk"))
    guide.write("content/key.en.md", "---\ntitle: x\nwieght: 3\n---\n")
    guide.write("content/tab.en.md", "---\ntitle: x\nkeywords:\n\t- a\n---\n")
    guide.write("content/open.en.md", "---\ntitle: x\n")
    guide.write("content/french.fr.md", "# x\n")
    guide.page("p", "[x](gone.md) {{releases/2.5/cudaa}}\n\n{{comand x}}\n\nA {{ b }}\n", ["en"])
    guide.page("P", languages=["en"])
    guide.write("content/P.en.md", (guide.folder / "content/p.en.md").read_text())
    guide.replace("content/errors/numa-warning.yaml", "severity: harmless", "severity: harmles")
    guide.replace("templates/layouts/root.html", "<head>", "<head><%= site.nothing %>")
    errors = guide.fail()
    for expected in (
        r"content/gbk.zh.md:4:3: error: the text is not UTF-8",
        r'content/key.en.md:3:1: error: unknown key "wieght"\n  hint: did you mean "weight"',
        r"content/tab.en.md:4:1: error: not valid YAML.*\n  hint: .*tab",
        r"content/open.en.md:1:1: error: the front matter is never closed",
        r"content/french.fr.md:1:1: error: the file name gives no known language",
        r"content/p.en.md:1:1: error: duplicate page",
        r'content/P.en.md:4:5: error: broken link "gone.md"',
        r'content/P.en.md:4:14: error: unknown fact .*\n  hint: did you mean "cuda"',
        r'content/P.en.md:6:1: error: unknown directive "comand"\n  hint: did you mean "command"',
        r"content/P.en.md:8:3: error: neither a fact nor a directive",
        r'numa-warning.yaml:\d+:11: error: unknown severity "harmles"',
        r"templates/layouts/root.html:3:1: error: template error: cannot print nil",
    ):
        assert re.search(expected, errors), errors
    assert not guide.site.exists()


def test_facts_stay_text(guide):
    guide.write("templates/directives/echo.md", "<%= args[1] %> <%- code(args.more) %>\n")
    page = guide.render(
        "{{releases/2.5/cuda}} `{{releases/2.5/cudnn}}` {{!a/b}}\n\n"
        "{{echo '- *a* <b> [c](d)' more=\"x`y {{releases/2.5/id}}\"}}\n"
    )
    assert page == (
        "<p>11.2 <code>8.1</code> {{a/b}}</p>\n<p>- *a* &lt;b&gt; [c](d) <code>x'y 2.5</code></p>\n"
    )


def test_sources_as_windows_saves_them_give_the_same_site(guide, site):
    for folder in (
        "content",
        "matrix",
        "templates/layouts",
        "templates/pages",
        "templates/strings",
    ):
        for path in list((guide.folder / folder).rglob("*.*")):
            if path.suffix not in (".md", ".yaml", ".html"):
                continue
            path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
            for dropping in (f"{path.name}~", f".{path.name}.swp", f"#{path.name}#", "Thumbs.db"):
                (path.parent / dropping).write_bytes(b"\xff\x00")
            if path.suffix == ".yaml":
                path.rename(path.with_suffix(".yml"))
            elif folder == "content":
                path.rename(path.with_suffix(".MD"))
    guide.build()
    clean = snapshot(site)
    assert [name for name, data in snapshot(guide.site).items() if clean[name] != data] == []
    assert guide.run("check", "--strict").returncode == 0


def test_front_matter_is_forgiving(plain):
    plain.write(
        "content/a.EN.md", "\n---  \nTitle: 3.10\ndate: 2020-01-01\ndescription:\n--- \nx\n"
    )
    plain.write("content/b.en.md", "# From the heading \n\ntext\n")
    plain.build()
    assert "<h1>3.10</h1>" in plain.read("en/a.html")
    assert plain.read("en/b.html").count("From the heading</h1>") == 1


@pytest.mark.parametrize(
    ("sign", "cause"),
    [("：", "full-width colon"), (":\u00a0", "no-break space"), (":\u3000", "full-width space")],
)
def test_a_colon_that_only_looks_right_is_named(plain, sign, cause):
    for text in (f"title{sign}a\nweight: 1", f"weight: 1\ntitle{sign}a"):
        plain.write("content/p.zh.md", f"---\n{text}\n---\n")
        assert cause in plain.fail()


def test_unseen_blanks_leave_commands(guide, site):
    guide.replace("matrix/commands.yaml", "pip install", "pip\u00a0install")
    page = guide.render("```bash\na\u00a0b \\ \t\nc \n```\n\n```text\nd \n```\n")
    assert re.sub("<.*?>", "", page) == "basha b \\\nc\n\nd \n\n"
    assert (guide.site / "tfcheck/tfcheck").read_bytes() == (site / "tfcheck/tfcheck").read_bytes()


@pytest.mark.parametrize("file", ["matrix/commands.yaml", "content/errors/cudnn-missing.yaml"])
def test_the_cause_comes_before_what_follows_from_it(guide, file):
    guide.write(file, "a: [\n")
    errors = guide.fail()
    assert errors.startswith(file) and "nil value" not in errors


def test_links_in_content_are_not_followed(plain):
    plain.page("p", "![x](leak.txt)")
    (plain.folder / "content/leak.txt").symlink_to(plain.write("secret.txt", "secret"))
    assert "leak.txt: error: is a symbolic link" in plain.fail()


def aliases():
    levels = [f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 10)}]" for n in range(1, 12)]
    return "\n".join(["---", "k0: &k0 x", *levels, "---\n"])


PAST_LIMITS = {
    "file size": "x" * (5 << 20),
    "quotes": ">" * 100_000 + " x",
    "lists": "- " * 100_000 + "x",
    "emphasis": "*a " * 50_000 + "b" + " c*" * 50_000,
    "table cells": "|a" * 1000 + "\n" + "|-" * 1000 + "\n" + "x\n" * 1000,
    "references": "[a]: https://example.org/" + "x" * 100_000 + "\n\n" + "[a] " * 50_000,
    "YAML nesting": "---\ntitle: " + "[" * 100_000 + "\n---\n",
    "YAML aliases": aliases(),
}


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (512 << 20, 512 << 20))


@pytest.mark.parametrize("text", PAST_LIMITS.values(), ids=PAST_LIMITS)
def test_input_past_a_limit_is_refused(plain, text):
    plain.program = ROOT / "build/tfguide"
    plain.write("content/big.en.md", text)
    assert re.search(r"big.en.md.*error: .*limit of", plain.fail(preexec_fn=cap_memory))


def test_flood_of_faults_is_cut_short(plain):
    plain.program = ROOT / "build/tfguide"
    plain.page("big", "[a](b.md)\n\n" * 100_000, ["en"])
    assert 0 < plain.fail(preexec_fn=cap_memory).count("error: broken link") <= 10_000


@pytest.mark.parametrize(
    "arguments", [[], ["biuld"], ["build", "--ouf"], ["build", "--out"], ["check", "x"], ["stamp"]]
)
def test_wrong_usage(plain, arguments):
    result = plain.run(*arguments)
    assert result.returncode == 2 and "--help" in result.stderr
