"""Passages that recipe pages share are rendered once, and each page is still checked on its own."""

import re

from projects import ROOT

OPENING = "Enough words to fill the opening, which is never shared. " * 20 + "\n\n"
PAGE = "en/install/tf2.5-linux-gpu.html"


def use_recipe_template(guide, markdown):
    guide.write("templates/pages/recipe.md", OPENING + markdown)
    # The guides link to anchors of the real template.
    for page in (guide.folder / "content").rglob("*.md"):
        page.write_text(re.sub(r"(/install/[^)\s]+\.md)#[\w-]+", r"\1", page.read_text()))


def test_repeated_headings_are_numbered_and_listed(guide):
    guide.program = ROOT / "build/tfguide-sanitized"
    use_recipe_template(guide, "## Again\n\nText.\n\n## Again\n\n## Last\n\n[up](#again-1)\n")
    guide.build()
    html = guide.read(PAGE)
    assert re.findall(r'<h2 id="(.*?)"', html) == ["again", "again-1", "last"]
    assert re.findall(r'class="h2"><a href="#(.*?)"', html) == ["again", "again-1", "last"]


def test_a_shared_link_is_checked_against_each_page(guide):
    heading = '<% if page.data.id ~= "tf2.5-linux-gpu" then %>\n## There\n<% end %>\n'
    use_recipe_template(guide, f"[down](#there)\n\n{heading}")
    broken = re.findall(r'broken link "#there": (\S+)', guide.fail())
    assert broken == [PAGE, PAGE.replace("en/", "zh/")]


def test_a_shared_image_is_copied(guide):
    guide.write("content/install/a.svg", "<svg/>")
    use_recipe_template(guide, "![a](a.svg)\n")
    guide.build()
    assert '<img src="../../media/install/a.svg"' in guide.read(PAGE)
    assert guide.read("media/install/a.svg") == "<svg/>"


def test_a_repeated_large_table_meets_the_limit(guide):
    table = "|a" * 200 + "|\n" + "|-" * 200 + "|\n" + "x\n" * 200 + "\nText.\n\n"
    use_recipe_template(
        guide, '<% if page.data.id == "tf2.5-linux-gpu" then %>\n' + table * 500 + "<% end %>"
    )
    assert "limit of" in guide.fail()
