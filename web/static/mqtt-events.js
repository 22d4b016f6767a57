// An MQTT.js client that listens on one topic. It tells Python each `LineState` and each message,
// since Python cannot take the library's kind of buffer.
function heartsRelayClient(address, options, topic, mostBytes, listener) {
  const BAD_PASSWORD = 4;
  const NOT_ALLOWED = 5;
  const LONGEST_WAIT_MS = 15000;
  // The library's own reading of an address breaks IPv6, and takes options from the query.
  const url = new URL(address);
  const [username, password] = [url.username, url.password].map((part) => decodeURIComponent(part) || undefined);
  url.username = url.password = url.hash = "";
  const client = mqtt.connect({ ...options, protocol: "ws", username, password, transformWsUrl: () => url.href });
  const tell = (...news) => listener(options.clientId, ...news);
  let isRefused = false;
  // Each try waits a little longer than the last, for the relay may be a borrowed one.
  client.on("reconnect", () => (client.options.reconnectPeriod = Math.min(1.3 * client.options.reconnectPeriod, LONGEST_WAIT_MS)));
  client.on("connect", () => {
    isRefused = false;
    // The library tries a connection again, but not a subscription that is refused or unanswered.
    const { stream } = client;
    const due = setTimeout(() => stream.destroy(), options.connectTimeout);
    client.subscribe(topic, (error) => {
      clearTimeout(due);
      if (error) return stream.destroy();
      client.options.reconnectPeriod = options.reconnectPeriod;
      tell("OPEN");
    });
  });
  client.on("error", ({ code }) => {
    isRefused = code === BAD_PASSWORD || code === NOT_ALLOWED;
    if (isRefused) tell("REFUSED");
  });
  client.on("close", () => tell(isRefused ? "REFUSED" : "CLOSED"));
  client.on("message", (_topic, data) => data.length <= mostBytes && tell("message", new Uint8Array(data)));
  return client;
}
