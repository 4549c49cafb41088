// Keeps the screen on while it is the village's screen or its voice. Browsers allow this only over HTTPS or on the server's own computer.

const voice = document.getElementById("voice");
let lock;

async function keepAwake() {
  const isWanted = !document.hidden && (voice?.checked ?? true);
  const old = lock;
  // A browser may refuse, to save its battery.
  lock = isWanted ? navigator.wakeLock?.request("screen").catch(() => null) : null;
  (await old)?.release();
}

document.addEventListener("visibilitychange", keepAwake);
voice?.addEventListener("change", keepAwake);
keepAwake();
