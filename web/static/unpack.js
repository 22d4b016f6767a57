// In the single file, serves the site's files from the gzipped copies inside the page.
(() => {
  const packed = JSON.parse(document.getElementById("packed-files").textContent);
  document.getElementById("packed-files").remove();

  function bytes(base64) {
    if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
    const text = atob(base64);
    const result = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) result[index] = text.charCodeAt(index);
    return result;
  }

  window.heartsFile = async (url) => {
    const file = packed.files[String(url)];
    if (!file) return new Response(null, { status: 404 });
    const stream = new Response(bytes(file)).body.pipeThrough(new DecompressionStream("gzip"));
    const type = String(url).endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(stream, { headers: { "Content-Type": type } });
  };

  // Modules cannot go through fetch, so an import map points each address at a blob.
  const imports = {};
  for (const [url, source] of Object.entries(packed.modules)) {
    imports[url] = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  }
  const map = document.createElement("script");
  map.type = "importmap";
  map.textContent = JSON.stringify({ imports });
  document.head.append(map);
})();
