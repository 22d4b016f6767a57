// The table before Python has arrived: the player's own hand, with three cards to raise and pass.
// It knows the shuffle and no rule. The rest comes as a preview (features/game/preview.py), from
// the build or from the last visit. It gives back nothing where it cannot be sure of the hand.
function heartsOpening(page, words, address, storage) {
  const stored = storage.read;
  const byId = (id) => document.getElementById(id);
  const fill = (text, blanks) => text.replace(/{(\w+)}/g, (_, name) => blanks[name]);
  const { deck, suitOrders, elements, otherStarts, early } = page.opening;
  const [SEATS, MOST_SEATS, PASS_SIZE, HAND_SIZE, TOP_ROW, TAP_SLIP, FLICK_RISE] = page.opening.sizes;

  // The player's cards in the first round of a deal, as docs/contracts.md describes the shuffle.
  function dealt(deal) {
    const cards = [...deck];
    let [bytes, block] = [[], 0];
    for (let last = cards.length - 1; last > 0; ) {
      if (!bytes.length) bytes = sha256.array(`deal:1:${deal}:${block++}`);
      const [byte, limit] = [bytes.shift(), last + 1];
      if (byte >= 256 - (256 % limit)) continue;
      [cards[last], cards[byte % limit]] = [cards[byte % limit], cards[last]];
      last--;
    }
    return cards.slice(0, HAND_SIZE);
  }

  function firstPreview({ deal, level: levelName, rules: ruleText }) {
    const rules = ruleText.split(",").filter(Boolean);
    const cards = dealt(deal);
    const order = suitOrders[[..."CDHS"].filter((suit) => cards.some((card) => card[1] === suit)).join("")];
    const place = (card) => deck.length * order.indexOf(card[1]) + elements.indexOf(card);
    cards.sort((a, b) => place(a) - place(b));
    const [a, b, c] = cards.slice(TOP_ROW - 2).map((card) => card[1]);
    const front = cards.slice(TOP_ROW - (b === c && a !== b));
    const level = words[`level-${levelName}`];
    const rounds = /rounds-(\d+)/.exec(ruleText);
    const total = /to-(\d+)/.exec(ruleText);
    const house = rules.filter((word) => !/\d/.test(word)).join();
    const length = total ? fill(words.to_total, { total: total[1] }) : "";
    const texts = { "rules-name": house ? words[`rules-${house}`] || words.house_rules : length };
    if (level) texts["level-name"] = level;
    if (rounds) texts["round-name"] = fill(words.round_of, { rounds: rounds[1] });
    return {
      hand: cards.map((card) => [card, front.includes(card), card === "JD" && rules.includes("jack") ? ["bonus"] : []]),
      texts,
      held: Array(SEATS).fill(HAND_SIZE),
      faces: [],
      look: {},
      pass: rules.includes(page.opening.noPass) ? null : "left",
      receiver: 1,
      hasLetterKeys: true,
      pace: 1,
    };
  }

  const asked = address.get("deal");
  const saved = stored(page.opening.game);
  const linked = heartsRules(page, address);
  if (!linked || address.get("open") || otherStarts.some(stored) || (!saved && stored("settings"))) return;
  if (asked && [...asked].length > page.opening.longestDeal) return;

  // What was chosen during an earlier wait is kept, whether the tab was reloaded or closed.
  const before = JSON.parse(stored(early) || (history.state && history.state.hearts) || "{}");
  if (before.isPassed && asked && asked !== before.deal) return;
  const fresh = before.deal || sha256(crypto.getRandomValues(new Uint8Array(16))).slice(0, 16);
  const game = { deal: saved ? "" : asked || fresh, level: (address.get("level") || "").trim().toLowerCase(), rules: linked.join() };
  if (before.isPassed && before.deal === game.deal) Object.assign(game, { level: before.level, rules: before.rules });
  const preview = saved ? JSON.parse(stored("opening")) : firstPreview(game);
  if (saved) {
    const isOf = preview && preview.version === page.opening.version && preview.save === sha256(saved);
    if (!isOf || preview.language !== document.documentElement.lang) return;
    if ((asked && asked !== preview.deal) || ((asked || game.rules) && game.rules !== preview.rules)) return;
  }

  const hand = preview.hand.map(([card]) => card);
  const nodes = hand.map((card) => byId("cards").children[elements.indexOf(card)]);
  const marked = preview.hand.filter(([, , marks]) => marks.includes("raised")).map(([card]) => card);
  const state = Object.assign({ version: page.opening.version, hand: hand.join(" "), raised: marked, isPassed: false }, game);
  if (preview.pass && before.hand === state.hand) {
    Object.assign(state, { raised: before.raised.split(" ").filter((card) => hand.includes(card)), isPassed: before.isPassed });
  }
  const asText = (cursor) => JSON.stringify(Object.assign({}, state, { raised: state.raised.join(" "), cursor }));
  const isChoosing = () => !!preview.pass && !state.isPassed;

  for (const [id, text] of Object.entries(preview.texts)) byId(id).textContent = text;
  for (const [name, value] of Object.entries(preview.look)) document.documentElement.setAttribute(`data-${name}`, value);
  preview.held.forEach((count, seat) => seat && byId(`fan-${seat}`).style.setProperty("--held", +count));
  if (preview.sides) {
    for (let seat = 1; seat < MOST_SEATS; seat++) byId(preview.sides[seat] || "unused").append(byId(`seat-${seat}`));
    byId("board").dataset.seats = preview.sides.length;
    byId("board").toggleAttribute("data-partners", preview.partners);
  }
  preview.faces.forEach((face, seat) => byId(`portrait-${seat}`).setAttribute("href", `#portrait-${face}-calm`));
  for (const rank of "JQKA") byId(`rank-${rank}`).setAttribute("href", `#letter-${words[`letter-${rank}`]}`);
  byId("pass-key").hidden = !preview.hasLetterKeys;
  document.documentElement.style.setProperty("--pace", +preview.pace);
  const names = (address.get("names") || "").split(",").map((name) => name.trim());
  // A name that Python would change waits for it.
  const isPlain = (name) => /^[\w\u00c0-\u024f\u0400-\u04ff\u4e00-\u9fff]*( [\w]+)*$/.test(name) && name.toLowerCase() !== words["name-0"].toLowerCase();
  if (names.every(isPlain) && names.every((name, at) => [...name].length <= (at + 1 < MOST_SEATS ? page.opening.longestName : 0))) {
    names.forEach((name, at) => name && (byId(`name-${at + 1}`).textContent = name));
  }
  const inFront = preview.hand.filter((card) => card[1]).length;
  const widest = Math.max(TOP_ROW, inFront, hand.length - inFront);
  preview.hand.forEach(([card, isInFront, marks], index) => {
    const row = preview.hand.filter((other) => other[1] === isInFront).map(([other]) => other);
    const [one, two] = [hand, row].map((cards) => cards.indexOf(card) - (cards.length - 1) / 2);
    const node = Object.assign(nodes[index], { disabled: false, tabIndex: index ? -1 : 0 });
    node.style.cssText = `--one:${one};--two:${two};--front:${+isInFront};--cards:${hand.length};--row:${widest};z-index:${30 + index}`;
    node.className = ["card", `suit-${"CDHS".indexOf(card[1])}`, ...marks].join(" ");
    Object.assign(node.dataset, { card, zone: "hand" });
    node.removeAttribute("aria-hidden");
    node.setAttribute("aria-label", words[card]);
    node.querySelector("use").setAttribute("href", `#${"large" in preview.look ? "large" : "face"}-${card}`);
  });
  if (preview.pass) {
    byId("passing").dataset.direction = preview.pass;
    byId("pass-prompt").textContent = fill(words[`prompt_${preview.pass}`], { name: byId(`name-${preview.receiver}`).textContent });
  }

  function draw() {
    nodes.forEach((node, index) => {
      const isRaised = node.classList.toggle("raised", state.raised.includes(hand[index]));
      if (preview.pass) node.setAttribute("aria-pressed", isRaised);
      node.setAttribute("aria-disabled", !isChoosing());
    });
    byId("passing").hidden = !isChoosing();
    byId("pass").disabled = state.raised.length < PASS_SIZE;
    if (preview.pass) byId("pass-label").textContent = words[`raised_${state.raised.length}`] || words[`pass_${preview.pass}`];
    byId("table").toggleAttribute("data-waiting", !isChoosing());
    byId("seat-0").toggleAttribute("data-to-play", isChoosing());
    storage.write(early, asText(""));
    storage.remember({ hearts: asText("") });
  }
  const speak = (text) => byId("spoken").append(Object.assign(document.createElement("p"), { textContent: text }));

  function choose(card) {
    const others = state.raised.filter((other) => other !== card);
    if (!isChoosing()) return;
    if (others.length === PASS_SIZE) return speak((byId("message-text").textContent = words.too_many));
    state.raised = others.length < state.raised.length ? others : [...others, card];
    byId("message-text").textContent = "";
    draw();
    speak(words[`chosen_${state.raised.length}`]);
  }
  function pass() {
    if (!isChoosing() || state.raised.length < PASS_SIZE) return;
    state.isPassed = true;
    byId("message-text").textContent = "";
    draw();
    speak(words.loading);
  }

  const over = new AbortController();
  const on = (type, action) => document.addEventListener(type, action, { signal: over.signal });
  const cardAt = (event) => hand[nodes.findIndex((node) => node.contains(event.target))];
  let pressed = {};
  on("pointerdown", (event) => (pressed = event));
  // A finger acts as it lifts, for the browser may give no click after a flick.
  on("pointerup", (event) => {
    const [card, rise] = [event.pointerType === "touch" && cardAt(event), pressed.clientY - event.clientY];
    const isTap = Math.hypot(rise, pressed.clientX - event.clientX) <= TAP_SLIP;
    if (card && (isTap || (rise >= FLICK_RISE && parent === window && !state.raised.includes(card)))) choose(card);
  });
  on("touchend", (event) => pressed.pointerType === "touch" && cardAt(event) && event.cancelable && event.preventDefault());
  on("click", (event) => {
    if (cardAt(event)) event.detail !== 2 && choose(cardAt(event));
    else if (byId("pass").contains(event.target)) pass();
    else byId("table").toggleAttribute("data-waiting", true);
  });
  on("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [at, step] = [nodes.indexOf(event.target), { ArrowLeft: -1, ArrowRight: 1 }[event.key]];
    const isPress = event.key === "Enter" || event.key === " ";
    if (step || (isPress && (event.repeat || event.target === document.body))) event.preventDefault();
    if (step || (isPress && event.target === document.body)) {
      nodes[at < 0 ? (step < 0 ? hand.length - 1 : 0) : (at + step + hand.length) % hand.length].focus({ preventScroll: true });
    }
    const isP = /^p$/i.test(event.key) || (event.key > "~" && event.code === "KeyP");
    if (isP && preview.hasLetterKeys) pass();
  });

  const idle = ["title", "menu", "tools"].map(byId);
  idle.forEach((part) => (part.inert = true));
  draw();
  // Python calls this once, and the table is its own from then on.
  return () => {
    over.abort();
    idle.forEach((part) => (part.inert = false));
    storage.remember({ hearts: null });
    return asText(hand[nodes.findIndex((node) => node.matches(":focus-visible"))] || "");
  };
}
