// Chooses the language, and puts the page's own words into it. Python has the rest of the words.
function heartsLanguage(page, address, stored) {
  const tags = Object.keys(page.words);
  // Chinese is here in simplified characters only.
  const isTraditional = (tag) => /^zh-(hant|tw|hk|mo)\b/i.test(tag);
  // A browser lists a bare "zh" after "zh-TW", though its reader never asked for that.
  const spoken = navigator.languages.filter((tag, at, all) => tag !== "zh" || !all.slice(0, at).some(isTraditional));

  function nearest(wanted) {
    const tag = String(wanted).trim().toLowerCase().replace(/_/g, "-");
    if (isTraditional(tag)) return;
    const isKin = (each) => each.split("-")[0] === tag.split("-")[0];
    return tags.find((each) => each.toLowerCase() === tag) || tags.find(isKin);
  }
  function chosen() {
    try {
      return JSON.parse(stored("settings")).language;
    } catch {
      return "";
    }
  }

  // `isFirst` also fills the elements that Python will take over.
  function speak(tag, isFirst) {
    const words = page.words[tag];
    const each = (name, write) =>
      document.querySelectorAll(`[data-${name}]`).forEach((node) => write(node, words[node.getAttribute(`data-${name}`)]));
    const setText = (node, text) => node.textContent === text || (node.textContent = text);
    if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
    each("text", setText);
    if (isFirst) each("first-text", setText);
    each("label", (node, text) => node.setAttribute("aria-label", text));
    each("title", (node, text) => (node.title = text));
    const manifest = document.querySelector("link[rel=manifest]");
    if (manifest) manifest.href = tag === "en" ? "manifest.webmanifest" : `${page.game}${tag}.webmanifest`;
    each("content", (node, text) => (node.content = text));
  }

  const tag = [address.get("lang"), chosen(), ...spoken, "en"].map(nearest).find(Boolean);
  return { tag, speak, names: tags.map((each) => [each, page.words[each].language]) };
}
