"use strict";
/* The paste-an-error page: hands the log to the advisor and lays out its answer. */

/* global tfguide, tfguideLoadAdvisor */
{
  const {all, element, lang, root} = tfguide;
  /** A text box stalls the page while it lays out a long log, so longer pastes bypass it. */
  const MOST_SHOWN = 40000;
  const widget = all("#diagnose")[0];
  const words = /** @type {Record<string, string>} */ (widget.dataset);
  const box = /** @type {HTMLTextAreaElement} */ (all("#log")[0]);
  const picker = /** @type {HTMLInputElement} */ (all("[type=file]", widget)[0]);
  const verdict = all(".verdict", widget)[0];
  const placeholder = box.placeholder;
  const loading = tfguideLoadAdvisor();

  /**
   * A recipe that differs from the one before only in its release shows just that.
   * @param {RecipeLink[]} recipes
   */
  const chipsOf = (recipes) => recipes.flatMap(({id, title, url}, at) => {
    const [release] = id.match(/[\d.]+/) || [""];
    const similar = at > 0 && recipes[at - 1].id.replace(/[\d.]+/, release) === id;
    return [element("a", {className: "chip", href: root + url, title}, similar ? release : title), " "];
  });

  /** @param {Match} match */
  const detailsOf = (match) =>
    match.details.map(({text, recipes}) => element("p", {}, text, element("br", {}), ...chipsOf(recipes)));

  /** @param {Match} match @param {boolean} first */
  const cardOf = (match, first) => {
    const role = (match.symptom_of && words.symptom) || (match.weak && words.possible) || (first && words.best);
    const card = element("section", {className: `answer ${match.severity}${first ? " first" : ""}`},
      element("p", {className: "eyebrow"}, element("span", {className: "badge"}, words[match.severity]), role || ""),
      element(first ? "h2" : "h3", {}, element("a", {href: root + match.url}, match.title)),
      element("p", {className: "quoted"},
        element("small", {}, words.line.replace("#", String(match.line_number))), element("samp", {}, match.line)),
      ...detailsOf(match),
      element("p", {}, element("b", {}, words.fix), match.fix));
    if (first) card.append(element("a", {className: "button primary", href: root + match.url}, words.open));
    card.dataset.id = match.id;
    return card;
  };

  /** @param {Match[]} matches */
  const cardsOf = ([first, ...rest]) => {
    const problems = rest.filter((match) => match.severity !== "harmless").map((match) => cardOf(match, false));
    const noise = rest.filter((match) => match.severity === "harmless").map((match) => cardOf(match, false));
    const summary = element("summary", {}, `${words.noise} (${noise.length})`);
    return [
      cardOf(first, true),
      ...(problems.length ? [element("h2", {className: "group"}, words.also), ...problems] : []),
      ...(noise.length ? [element("details", {}, summary, ...noise)] : []),
    ];
  };

  const otherWays = () => element("p", {className: "actions"},
    element("a", {className: "button", href: "search.html"}, words.search),
    element("a", {className: "button", href: "errors/index.html"}, words.browse));

  /** @param {Explanation} answer */
  const show = (answer) => {
    verdict.textContent = answer.message;
    verdict.dataset.verdict = answer.verdict;
    const shown = answer.matches.length ? cardsOf(answer.matches) : [];
    all("#diagnosis")[0].replaceChildren(...(answer.verdict === "none" ? [otherWays()] : shown));
  };

  /** An empty box needs no comment; an empty file does. */
  const explainBox = async () => {
    box.placeholder = placeholder;
    const answer = (await loading).explain(box.value, lang);
    show(answer.verdict === "empty" ? {...answer, message: ""} : answer);
  };

  /** @param {string} text */
  const enter = (text) => {
    box.value = text;
    return explainBox();
  };

  /** @param {string | Uint8Array} log @param {string} name */
  const enterUnseen = async (log, name) => {
    const answer = (await loading).explain(log, lang);
    const wasRead = answer.verdict !== "too-large" && answer.verdict !== "empty";
    Object.assign(box, {value: "", placeholder: wasRead ? `${words.kept} ${name}` : placeholder});
    show(answer);
  };

  /**
   * Bytes, not text: the advisor knows the encodings that PowerShell and cmd save in.
   * @param {File} file
   */
  const open = async (file) => {
    const {logLimit} = await loading;
    await (file.size > logLimit ? file.slice(0, logLimit + 1) : file).arrayBuffer().then(
      (buffer) => enterUnseen(new Uint8Array(buffer), file.name),
      () => enter("").then(() => (verdict.textContent = words.unreadable.replace("#", () => file.name))));
  };

  box.oninput = explainBox;
  box.onpaste = (event) => {
    const text = event.clipboardData ? event.clipboardData.getData("text") : "";
    if (text.length <= MOST_SHOWN) return;
    event.preventDefault();
    enterUnseen(text, `${Math.round(text.length / 1000)} kB`);
  };
  // A file that misses the box would otherwise replace the page.
  document.body.ondragover = (event) => event.preventDefault();
  document.body.ondrop = (event) => {
    if (!event.dataTransfer || !event.dataTransfer.files[0]) return;
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  };
  picker.onchange = () => picker.files && open(picker.files[0]).then(() => (picker.value = ""));
  all("#open-file")[0].onclick = () => picker.click();
  all("#clear")[0].onclick = () => enter("").then(() => box.focus());
  for (const button of all("#example")) button.onclick = () => enter(button.dataset.sample || "");
  loading.then(explainBox, () => (verdict.textContent = words.failed));
}
