"""Search: ranking on the real guide, and the box's behaviour."""

import pytest
from playwright.sync_api import expect

QUERIES = {
    "zh": [
        ("cudnn版本不匹配", "errors/cudnn-version-mismatch"),
        ("ｃｕＤＮＮ　版本不匹配", "errors/cudnn-version-mismatch"),
        ("显存不够用怎么办", "errors/gpu-out-of-memory"),
        ("禁止运行脚本", "errors/powershell-script-blocked"),
        ("No module named 'tensorflow'", "errors/tensorflow-not-found"),
        ("tf2.5 windows gpu", "install/tf2.5-windows-gpu"),
        ("顯卡驅動太舊", "errors/driver-too-old"),
        ("换源", "guides/mirrors"),
    ],
    "en": [
        ("downloads keep timing out", "errors/download-timeout"),
        ("dlerror: cudnn64_8.dll not found", "errors/cudnn-missing"),
        ("GPU not found", "errors/no-gpu-visible"),
        ("protobfu", "errors/protobuf-mismatch"),
        ("libdev", "errors/libdevice-missing"),
        ("tensorflow 2.10.1 linux cpu", "install/tf2.10-linux-cpu"),
        ("docker", "guides/docker"),
    ],
}


@pytest.mark.parametrize("lang", QUERIES)
def test_a_right_page_is_in_the_top_three(reader, lang):
    reader.search(lang)
    tops = [(query, wanted, reader.found(query)[:3]) for query, wanted in QUERIES[lang]]
    assert [(query, top) for query, wanted, top in tops if wanted not in top] == []


def test_the_address_gives_results_with_marked_snippets(reader_anywhere):
    page = reader_anywhere.search("zh", "显存不足")
    first = page.locator("#results a").first
    expect(first.locator("mark").first).to_contain_text("显存")
    expect(first.locator("span")).not_to_be_empty()
    first.click()
    page.wait_for_url("**/zh/errors/gpu-out-of-memory.html")


def test_the_header_box_loads_on_first_use_and_works_by_keyboard(reader_anywhere):
    page = reader_anywhere.open("en/guides/conda.html")
    assert not [url for url in reader_anywhere.requests if "search" in url]
    page.keyboard.press("/")
    page.keyboard.type("zlibwapi")
    page.wait_for_selector(".dropdown[aria-busy=false] a")
    page.keyboard.press("Escape")
    expect(page.locator(".dropdown")).to_be_hidden()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.wait_for_url("**/en/errors/zlibwapi-missing.html")


def test_odd_queries_stay_text(reader):
    markup = '<img src="missing.png"> (a+[ \\ $& constructor __proto__'
    page = reader.search("en", markup)
    expect(page.locator("[name=q]")).to_have_value(markup)
    assert page.locator("main img").count() == 0
    assert reader.found("   ") == reader.found("?!") == reader.found("qqqzzzqqq") == []
    expect(page.get_by_role("status")).to_contain_text("Nothing found")
    assert reader.found("cudnn " * 50_000)


def test_a_log_pasted_into_the_box_is_cut(reader):
    page = reader.search("en")
    page.keyboard.insert_text("cudnn " * 50_000)
    assert len(page.input_value("[name=q]")) == 2000
    expect(page.locator("#results a").first).to_contain_text("cuDNN")


def test_results_come_while_data_loads_and_keep_the_focus(new_reader, sub_path):
    reader = new_reader(sub_path)
    page, held = reader.page, []
    page.add_init_script("let now = 0; performance.now = () => (now += 50)")  # a slow machine
    page.route("**/search/2.js", lambda route: held.append(route))
    page.goto("en/search.html?q=tensorflow", wait_until="domcontentloaded")
    page.wait_for_selector("#results[aria-busy=true] a")
    page.keyboard.press("ArrowDown")
    held[0].continue_()
    page.wait_for_selector("#results[aria-busy=false]")
    expect(page.locator("#results a").first).to_be_focused()
