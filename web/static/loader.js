// Runs before Python: shows progress, says why a start failed, and smooths over hosts.
// The build lowers its syntax to ES2017, so that old browsers get as far as their message.
(() => {
  // The second run only comments out the inline script that looks for the folder (tools/pages.py).
  if (document.currentScript.id === "loader-found") return document.write("<!--");

  const byId = (id) => document.getElementById(id);
  const page = JSON.parse(byId("page-data").textContent);
  const START_STALL_MS = 30000;
  const FILE_STALL_MS = 15000;
  const styleLink = byId("styles");
  let isOver = false;
  let stall;
  const isSingleFile = !page.worker;
  const [bar, progress] = [byId("bar"), byId("progress")];
  let handOver; // set while the opening has the table

  const parameters = [...new URLSearchParams(location.search)];
  const address = new Map(parameters.map(([name, value]) => [name.trim().toLowerCase(), value]));
  const storage = heartsStorage(page, address);

  const language = heartsLanguage(page, address, storage.read);
  const words = page.words[language.tag];
  language.speak(language.tag);

  if (parent !== window) document.documentElement.dataset.framed = "";
  const felt = heartsFelt(page, address.get("felt"));
  if (felt) document.documentElement.style.setProperty("--felt", felt);

  function say(reason) {
    byId("reason").textContent = reason;
    byId("failure").hidden = !reason;
    progress.hidden = !!reason;
    // Nothing is drawn while the page waits for its styles.
    if (reason && !isStyled()) styleLink.remove();
  }
  const isStyled = () => getComputedStyle(byId("loading")).position === "fixed";

  function fail(reason = words.broken) {
    if (isOver) return;
    isOver = true;
    clearTimeout(stall);
    say(reason);
    delete byId("loading").dataset.aside;
    if (byId("game")) byId("game").hidden = true;
  }
  byId("no-loader").remove();
  byId("retry").addEventListener("click", async () => {
    // With no connection, a reload would leave for the browser's own error page.
    const isReachable = isSingleFile || !location.host || (await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(() => {}));
    if (isReachable || navigator.serviceWorker?.controller) location.reload();
    else byId("reason").textContent = words.offline;
  });

  // Only the runtime's own errors count. Other scripts may share the page.
  const notDownloaded = (path) => words.download.replace("{file}", path.split("/").pop());
  async function faultyModule() {
    const check = (each) => fetch(absolute(each), { integrity: page.hashes[each], cache: "force-cache" }).then(() => {}, () => each);
    return isSingleFile ? undefined : (await Promise.all(page.modules.map(check))).find(Boolean);
  }
  const blame = (error) =>
    !isOver && String(error?.stack).includes(page.runtime) && faultyModule().then((path) => fail(path && notDownloaded(path)));
  addEventListener("unhandledrejection", (event) => blame(event.reason));
  addEventListener("error", (event) => blame(event.error));

  // Downloads fill the first 80% of the bar, and Python's start the rest.
  function advance(share) {
    if (isOver) return;
    bar.value += share;
    if (!byId("failure").hidden) say("");
    clearTimeout(stall);
    stall = setTimeout(say, START_STALL_MS, words.stalled);
  }
  addEventListener("py:progress", ({ detail }) => {
    if (detail === "Loaded interpreter" || detail === "Loaded Pyodide") advance(0.08);
  });

  const isRecent =
    window.DecompressionStream && CSS.supports("color", "color-mix(in srgb, red, red)");
  if (!isRecent) return fail(words.old);
  if (!window.WebAssembly) return fail(words.wasm);
  if (location.protocol === "file:" && !isSingleFile) return fail(words.file);

  // PyScript opens IndexedDB for a package cache that the game does not use, and crashes
  // where that is denied (test_it_starts_where_indexeddb_is_denied). This one is always empty.
  const answer = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess?.({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]), clear: () => answer() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(window, "indexedDB", { value: { open: () => answer(database) } });

  // Pyodide switches stacks wherever it can. The game never needs that, and it crashes the tab
  // when Chromium happens to be profiling its heap.
  delete WebAssembly.Suspending;
  delete WebAssembly.promising;

  // The single file defines heartsFile, which answers from the copies inside it.
  const download = isSingleFile ? (url) => window.heartsFile(url) : fetch.bind(window);
  const absolute = (path) => new URL(path, location.href).href;

  // Checks by size, because `integrity` holds back every byte until the last: no progress.
  async function readWhole(path, response, onBytes) {
    if (response.status === 404) dispatchEvent(new Event("hearts:missing"));
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    const reader = response.clone().body.getReader();
    let size = 0;
    for (let part; !(part = await reader.read()).done; size += part.value.length) {
      onBytes(part.value.length);
    }
    if (size !== page.sizes[path]) throw new Error(`${path}: ${size} bytes`);
  }

  async function gameFile(name, fresh) {
    const isPacked = name.endsWith(".mo");
    const path = page.game + name + (isPacked ? ".packed" : "");
    const request = new AbortController();
    let timer;
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(() => request.abort(), FILE_STALL_MS);
    };
    try {
      wait();
      const options = { signal: request.signal, cache: fresh ? "reload" : "default" };
      const response = await download(absolute(path), options);
      await readWhole(path, response, wait);
      if (!isSingleFile && name.endsWith(".bin")) navigator.serviceWorker?.ready.then(({ active }) => active.postMessage(path.replace(/^\.\//, "")));
      const body = isPacked ? response.body.pipeThrough(new DecompressionStream("gzip")) : response.body;
      return await new Response(body).arrayBuffer();
    } finally {
      clearTimeout(timer);
    }
  }

  // Plain HTTP and blocked storage allow no worker; the game plays on without one.
  const keepOffline = async () => navigator.serviceWorker.register(page.worker);

  // Someone who is still on their way to a table needs the version that its host will have.
  if (!isSingleFile && navigator.serviceWorker?.controller) {
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      if (location.hash.startsWith("#table=") && byId("table").dataset.activity !== "friends") location.reload();
    });
  }
  window.heartsLoader = {
    fail: () => fail(),
    gameFile,
    frame: storage.frame,
    // The single file has no site, and so no relay. Only the host's word that there is none counts.
    relayFile: async () => {
      const response = isSingleFile ? { status: 404 } : await fetch("relay.json", { cache: "no-cache" });
      if (response.status === 404 || response.status === 410) return '{"url":""}';
      return response.ok ? response.text() : null;
    },
    script: (name) =>
      new Promise((onload, onerror) => {
        document.head.append(Object.assign(document.createElement("script"), { src: page.game + name, onload, onerror }));
      }).catch(() => dispatchEvent(new Event("hearts:missing"))),
    wouldLoseGame: () => !byId("loading") && !storage.read("tab"),
    languages: language.names,
    speak: language.speak,
    catalogue: null,
    handOver() {
      progress.remove();
      return handOver ? handOver() : storage.read(page.opening.early);
    },
    settle: (promise, done) => void promise.then(done, () => done(null)),
    finish() {
      isOver = true;
      clearTimeout(stall);
      byId("loading").remove();
      storage.write(page.opening.early, "");
      if (page.worker) setTimeout(() => keepOffline().catch(() => {}), 300);
    },
  };

  // Every file that the start needs comes through here. After a failure, nothing goes on.
  const need = (path, arriving) =>
    arriving.catch((error) => {
      console.warn(error);
      dispatchEvent(new Event("hearts:missing"));
      fail(notDownloaded(error.path || path));
      return new Promise(() => {});
    });

  async function wholePage() {
    if (document.readyState === "loading") {
      await new Promise((resolve) => document.addEventListener("readystatechange", resolve));
    }
    if (!byId("page-end")) throw new Error("The page is cut short.");
  }

  // The page's own link may have failed already, unheard, so this listens to a copy.
  async function styles() {
    if (isSingleFile || isStyled()) return;
    await new Promise((onload, onerror) => {
      styleLink.after(Object.assign(styleLink.cloneNode(), { onload, onerror }));
    });
    styleLink.remove();
  }

  // A module's exports come last, so one that is cut short has none.
  async function load(path) {
    try {
      if (!Object.keys(await import(absolute(path))).length) throw new Error(`${path} is cut short.`);
    } catch (error) {
      // The fault may be in a module that this one imports.
      throw Object.assign(error, { path: await faultyModule() });
    }
  }

  // A preview that cannot be read leaves the loading screen, as does a hand that is in doubt.
  function openTable() {
    if (isOver || !byId("game").hidden) return;
    language.speak(language.tag, true);
    try {
      handOver = heartsOpening(page, words, address, storage);
    } catch (error) {
      console.warn(error);
    }
    byId("game").hidden = false;
    if (!handOver) return;
    byId("table").dataset.opened = byId("loading").dataset.aside = "";
    byId("message").append(progress);
  }

  // Without it the game starts in English, and Python says why.
  async function fetchCatalogue() {
    if (language.tag !== "en") heartsLoader.catalogue = await gameFile(`${language.tag}.mo`).catch(() => null);
  }

  // Start the big downloads together, and hand each over when Pyodide asks for it. Pyodide's own
  // `fetch` would show no progress, name no missing file, and find nothing in the single file.
  function fetchPython() {
    const total = page.early.reduce((sum, path) => sum + page.sizes[path], 0);
    const early = new Map();
    const needed = page.early.map((path) => {
      const arriving = need(path, download(absolute(path)));
      const onBytes = (count) => advance((0.8 * count) / total);
      const whole = need(path, arriving.then((response) => readWhole(path, response, onBytes)));
      early.set(absolute(path), path === page.wasm ? arriving : whole.then(() => arriving));
      return whole;
    });
    window.fetch = (url, options) => {
      const response = early.get(String(url));
      early.delete(String(url));
      return response || download(url, options);
    };

    // Compile while the rest arrives. Pyodide's own way never starts on a host that gives the wrong
    // type (test_a_strict_host_with_the_wrong_wasm_type), and it hides a failure.
    const compile = async (response) =>
      response.headers.get("Content-Type") === "application/wasm"
        ? WebAssembly.compileStreaming(response)
        : WebAssembly.compile(await response.arrayBuffer());
    const compiled = need(page.wasm, early.get(absolute(page.wasm)).then(compile));
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const [module] = await Promise.all([compiled, ...needed]);
      const starting = WebAssembly.instantiate(module, imports);
      starting.catch(() => fail());
      return { module, instance: await starting };
    };
    needed.push(fetchCatalogue(), startPyScript());
  }

  async function startPyScript() {
    // Fetching the modules before the page is whole saves 85 ms, even on localhost.
    for (const href of isSingleFile ? [] : page.modules) {
      document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
    }
    await isReady;
    await Promise.all(page.modules.map((path) => need(path, load(path))));
  }

  const isWhole = need("index.html", wholePage());
  const isReady = Promise.all([isWhole, need("style.css", styles())]);
  isReady.then(openTable);
  // Python waits for the styles, or on a slow link it would keep them from the hand.
  if (isSingleFile) openTable();
  (isSingleFile ? isWhole : styleLink.sheet ? Promise.resolve() : isReady).then(fetchPython);
  if (!isSingleFile) advance(0.02);
})();
