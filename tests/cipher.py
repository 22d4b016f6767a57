"""The page's own cipher, TweetNaCl, run under Node."""

import os
import subprocess
from functools import cache

from tools.setup import ROOT, install_runtime, node

NONCE_BYTES = 24
SERVER = """
const { box } = require("tweetnacl");
const calls = {
  key: (secret) => box.keyPair.fromSecretKey(secret).publicKey,
  share: box.before,
  seal: box.after,
  open: box.open.after,
};
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const [name, ...values] = line.split(" ");
  const result = calls[name](...values.map((each) => Buffer.from(each, "hex")));
  console.log(result ? Buffer.from(result).toString("hex") : "-");
});
"""


@cache
def _server():
    install_runtime()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([node(), "-e", SERVER], cwd=ROOT, text=True, **pipes)


def _call(name, *values):
    print(name, *(each.hex() for each in values), file=_server().stdin, flush=True)
    answer = _server().stdout.readline().strip()
    return None if answer == "-" else bytes.fromhex(answer)


_remembered = cache(_call)


class RealBoxes:
    def public_key(self, secret_key):
        return _remembered("key", secret_key)

    def seal(self, data, their_key, secret_key):
        nonce = os.urandom(NONCE_BYTES)
        return nonce + _call("seal", data, nonce, _remembered("share", their_key, secret_key))

    def unseal(self, box, their_key, secret_key):
        if len(box) <= NONCE_BYTES:
            return None
        shared = _remembered("share", their_key, secret_key)
        return _call("open", box[NONCE_BYTES:], box[:NONCE_BYTES], shared)
