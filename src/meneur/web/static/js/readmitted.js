// A phone that a substitution has sent away gets its seat back if the GM undoes that.

const EVERY = 3000;
const FOR = 30 * 60 * 1000;

const asking = setInterval(async () => {
  const response = await fetch(location.href).catch(() => null);
  if (response?.ok) location.reload();
}, EVERY);
setTimeout(() => clearInterval(asking), FOR);
