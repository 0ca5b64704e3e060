"""`tfguide check --links`, against servers on loopback."""

import re
import socket
import threading
from itertools import pairwise

import pytest
from projects import ROOT
from publishing import without_proxy
from relay import Relay


@pytest.fixture
def web():
    with Relay() as server:
        yield server


@pytest.fixture
def closed():
    """An address of ours at which nothing listens."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{holder.getsockname()[1]}"


def check(project, *urls, status=0):
    """The links stand from line 4 on."""
    project.program = ROOT / "build/tfguide-ship-sanitized"
    project.page("a", "".join(f"[x](<{url}>)\n" for url in urls), languages=["en"])
    result = project.run("links", env=without_proxy())
    assert result.returncode == status, result.stderr
    return result.stdout + result.stderr


def test_tells_dead_from_blocked(plain, web, closed):
    def rule(request):
        if request.path == "/no-head":
            return request.method == "HEAD" and (404, {}, b"")
        moves = {"/moved": "/no-head", "/loop": "/loop", "/moved-away": "/410"}
        if request.path in moves:
            return 301, {"Location": moves[request.path]}, b""
        return request.path[1:].isdigit() and (int(request.path[1:]), {}, b"page")

    web.rule = rule
    paths = ["404", "403", "503", "loop", "moved-away", "moved", "no-head", "中 文#part"]
    urls = [f"{web.url}/{path}" for path in paths] + [f"http://{closed}/", "mailto:a@example.org"]
    output = check(plain, *urls, status=1)
    assert re.findall(r"content/a.en.md:(\d+):\d+: (\w+: \S+) link", output) == [
        ("4", "error: dead"),
        ("5", "warning: blocked"),
        ("6", "warning: unanswered"),
        ("7", "error: dead"),
        ("8", "error: dead"),
        ("12", "error: dead"),
    ]
    assert "3 alive" in output and "/%E4%B8%AD%20%E6%96%87" in [each.path for each in web.log]


def test_each_mention_has_its_own_line_and_column(plain, closed):
    link = f"[x](http://{closed}/)"
    plain.program = ROOT / "build/tfguide-ship-sanitized"
    for name in "ab":
        plain.page(name, f"中文 {link} {link}\n{link}\n\n- {link}\n", languages=["en"])
    places = re.findall(r"md:(\d+:\d+): error", plain.fail("links", env=without_proxy()))
    assert places == ["4:8", f"4:{9 + len(link)}", "5:5", "7:7"] * 2


def test_asks_once_and_keeps_only_live_links(plain, web):
    web.rule = lambda request: request.path == "/gone" and (404, {}, b"")
    urls = [f"{web.url}/{path}" for path in ("a#1", "a#2", "gone", "gone")]
    assert check(plain, *urls, status=1).count("dead link") == 2
    assert [each.method for each in web.log if each.path == "/a"] == ["HEAD"]
    web.log.clear()
    web.rule = lambda request: None
    assert "(1 from the cache): 2 alive" in check(plain, *urls)
    assert [each.path for each in web.log] == ["/gone"]
    cache = plain.folder / ".tfguide/links.cache"
    cache.write_text(re.sub(r'"alive": "\d+"', '"alive": "1000"', cache.read_text()))
    assert "(0 from the cache)" in check(plain, *urls)


def test_hosts_go_side_by_side_but_each_is_paced(plain, web):
    both = threading.Barrier(2, timeout=10)
    with Relay(host="127.0.0.2") as other:
        web.rule = other.rule = lambda request: both.wait() * 0 if request.path == "/0" else None
        check(plain, *(f"{server.url}/{n}" for server in (web, other) for n in range(6)))
    assert not both.broken and web.log[-1].time - web.log[0].time > 0.5


def test_heeds_a_rate_limit(plain, web):
    web.fail(lambda request: True, (429, {"Retry-After": "1"}, b""))
    assert "1 alive" in check(plain, f"{web.url}/a")
    assert [later.time - first.time >= 1 for first, later in pairwise(web.log)] == [True]
    web.log.clear()
    web.rule = lambda request: (429, {"Retry-After": "3600"}, b"")
    assert "20 rate-limited" in check(plain, *(f"{web.url}/{n}" for n in range(20)))
    assert len(web.log) <= 2


def test_only_the_links_option_uses_the_network(plain, web):
    plain.program = ROOT / "build/tfguide"
    plain.page("a", f"[x]({web.url}/a)\n", languages=["en"])
    plain.build()
    assert plain.run("check").returncode == 0 and web.log == []
    assert "1 alive" in plain.run("check", "--links", env=without_proxy()).stdout


@pytest.mark.slow
def test_a_link_from_data_is_reported_at_its_line(guide, closed):
    # Every address is turned to the closed port, which is also the proxy for any that is missed.
    for path in guide.folder.rglob("*"):
        if path.suffix in (".md", ".yaml"):
            path.write_text(re.sub(r"https?://(?=\w)", f"https://{closed}/", path.read_text()))
    environment = {"all_proxy": f"http://{closed}"}
    result = guide.run("check", "--links", env=environment)
    places = re.findall(r"(\S+):(\d+):\d+: error: dead link (\S+):", result.stderr)
    in_data = [place for place in places if place[0].endswith(".yaml")]
    assert in_data and "No server answered" in result.stdout, result.stderr
    for file, line, url in in_data:
        assert url in (guide.folder / file).read_text().split("\n")[int(line) - 1]
