// While the desk's check is open, asks whether a phone has scanned its code.

const EVERY = 1500;
const fold = document.getElementById("network");

async function ask() {
  if (!fold.open) return;
  const arrivals = await fetch(fold.dataset.ask).then((response) => response.json()).catch(() => 0);
  if (!(arrivals > Number(fold.dataset.arrivals))) return;
  clearInterval(asking);
  document.getElementById("phone-came").hidden = false;
  document.getElementById("no-phone-yet").hidden = document.getElementById("remedies").hidden = true;
}

const asking = fold && setInterval(ask, EVERY);
