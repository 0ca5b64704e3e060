"use strict";
/* The search box: loads the data, shows results as the reader types, and moves through them by keyboard. */

/* global tfguide, tfguideIndex, tfguideWords */
{
  const {all, element, load, lang, root} = tfguide;
  const {tokens, filler} = tfguideWords;
  const SNIPPET_LENGTH = lang === "zh" ? 80 : 160;
  const MOST_QUERY_LENGTH = 2000;
  /** A large site shows what it has so far, this often. */
  const PATIENCE_MS = 500;
  /** Indexing stops this often, so that the page answers keys. */
  const SLICE_MS = 12;
  const form = all("form.search")[0];
  const input = /** @type {HTMLInputElement} */ (all("input", form)[0]);
  const ownPage = Boolean(all("#results")[0]);
  const results = all("#results")[0] || form.appendChild(element("div", {className: "dropdown", hidden: true}));
  const status = element("p", {className: "hint"});
  const list = element("ol", {className: "hits"});
  /** @type {"loading" | "none" | "failed"} What to say when there is nothing to list. */
  let state = "loading";

  /**
   * Matches the query's words as they may be written in a page.
   * @param {string} query
   */
  const patternOf = (query) => {
    const words = tokens(query).filter((word) => !word.isBreak).slice(0, 40);
    const isChinese = (/** @type {Token | undefined} */ word) => word && word.isChinese;
    const parts = words.flatMap((word, at) => {
      const {text} = word;
      if (filler.has(word)) return [];
      if (/^\d/.test(text)) return text.replace(".", "\\.");
      if (!isChinese(word)) return `\\b(?:lib)?${text}${text[3] ? "[a-z]*" : "\\b"}`;
      const runs = [4, 3, 2].map((size) => words.slice(at, at + size)).filter((run) => run[1] && run.every(isChinese));
      return runs[0] || isChinese(words[at - 1]) ? runs.map((run) => run.map((each) => each.text).join("")) : text;
    });
    return new RegExp(`(${[...new Set(parts)].join("|") || "(?!)"})`, "gi");
  };

  /**
   * The stretch of text with the most different matches, and their number.
   * @param {string} text @param {RegExp} pattern
   */
  const bestStretch = (text, pattern) => {
    const matches = [...text.matchAll(pattern)].slice(0, 200)
      .map((match) => ({at: match.index || 0, word: match[0].toLowerCase()}));
    let best = {at: 0, variety: 0};
    matches.forEach(({at}, first) => {
      const near = matches.slice(first, first + 20).filter((match) => match.at < at + SNIPPET_LENGTH * 0.7);
      const variety = new Set(near.map((match) => match.word)).size;
      if (variety > best.variety) best = {at, variety};
    });
    return best;
  };

  /**
   * The description, unless the text shows much better why the page was found.
   * @param {SearchRow} row @param {RegExp} pattern
   */
  const snippetOf = ([, , description, , , text], pattern) => {
    const {at, variety} = bestStretch(text, pattern);
    if (description && bestStretch(description, pattern).variety + 1 >= variety) return description;
    const start = Math.max(0, at - SNIPPET_LENGTH / 5);
    const end = start + SNIPPET_LENGTH;
    const stretch = start ? text.slice(start, end).replace(/^\w*[\s,.，。]*/, "…") : text.slice(0, end);
    return end < text.length ? stretch.replace(/\s*\w*$/, "…") : stretch;
  };

  /** @param {string} text @param {RegExp} pattern */
  const marked = (text, pattern) =>
    text.split(pattern).map((part, at) => (at % 2 ? element("mark", {}, part) : part));

  const show = () => {
    const query = input.value.trim().slice(0, MOST_QUERY_LENGTH);
    const pattern = patternOf(query);
    const rows = tfguideIndex.find(query, ownPage ? 20 : 8);
    const focused = all("a", list).indexOf(/** @type {HTMLElement} */ (document.activeElement));
    list.replaceChildren(...rows.map((row) => element("li", {},
      element("a", {href: `${root}${lang}/${row[0]}`},
        element("b", {}, ...marked(row[1], pattern)), " ",
        element("span", {}, ...marked(snippetOf(row, pattern), pattern))))));
    // The list also changes while the data loads, when the reader may have moved into it.
    if (focused >= 0) (all("a", list)[focused] || input).focus();
    status.textContent = query && (!rows.length || state !== "none") ? form.dataset[state] || "" : "";
    results.hidden = !ownPage && !(query && form.contains(document.activeElement));
    results.setAttribute("aria-busy", String(state === "loading"));
  };

  /** Unlike a timer, a message is not held back, even in a hidden tab. */
  const nextTask = () => new Promise((resolve) => {
    const {port1, port2} = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

  const indexPages = async () => {
    let count = 0;
    /** @type {SearchRow[][]} */
    const shards = [];
    Object.assign(window, {
      tfguideSearchShards: (/** @type {number} */ stated) => (count = stated),
      tfguideSearchAdd: (/** @type {SearchRow[]} */ rows) => shards.push(rows),
    });
    await load(`${lang}/search/index.js`);
    const arrivals = Array.from({length: count}, (_, shard) => load(`${lang}/search/${shard}.js`));
    let shownAt = performance.now(), pausedAt = shownAt;
    for (const [shard, arrival] of arrivals.entries()) {
      await arrival;
      for (const row of shards[shard]) {
        tfguideIndex.add(row);
        if (performance.now() - pausedAt < SLICE_MS) continue;
        if (pausedAt - shownAt > PATIENCE_MS) {
          show();
          shownAt = pausedAt;
        }
        await nextTask();
        pausedAt = performance.now();
      }
    }
  };

  const loadData = async () => {
    state = await indexPages().then(() => "none", () => "failed");
    show();
  };

  /** @param {KeyboardEvent} event */
  const navigate = (event) => {
    // While an input method is composing, these keys choose among its candidates.
    if (event.isComposing) return;
    const stops = [input, ...all("a", list)];
    const at = stops.indexOf(/** @type {HTMLElement} */ (event.target));
    if (event.key === "Escape") {
      input.focus();
      results.hidden = !ownPage;
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      results.hidden = false;
      stops[(at + (event.key === "ArrowDown" ? 1 : stops.length - 1)) % stops.length].focus();
    } else return;
    event.preventDefault();
  };

  status.setAttribute("role", "status");
  results.append(status, list);
  input.maxLength = MOST_QUERY_LENGTH;
  input.oninput = show;
  input.onkeydown = list.onkeydown = navigate;
  if (ownPage) {
    input.value = input.value || new URLSearchParams(location.search).get("q") || "";
    input.onchange = () => history.replaceState(null, "", `?${new URLSearchParams({q: input.value})}`);
    form.onsubmit = (event) => event.preventDefault();
    input.focus();
  } else {
    input.onclick = show;
    for (const type of ["click", "focusin"]) {
      addEventListener(type, (event) => form.contains(/** @type {Node} */ (event.target)) || (results.hidden = true));
    }
  }
  document.head.append(element("link", {rel: "stylesheet", href: `${root}assets/search.css`}));
  show();
  loadData();
}
