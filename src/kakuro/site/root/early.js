// Runs while the rest of the page is on its way.

// A publisher's collections change from day to day, so they are described apart from the page.
const { descriptions } = document.documentElement.dataset;
if (descriptions) {
  globalThis.earlyDescriptions = fetch(descriptions, { cache: "no-cache" }).catch(() => null);
}

// Warms up three browser features whose first use is slow, while the phone is still idle.
try {
  new Date().toLocaleDateString();
  indexedDB.databases();
  localStorage.key(0);
} catch {}

// If one of the page's modules fails to download, none of them runs, so the page is reloaded.
addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof HTMLScriptElement)) return;
    const words = document.querySelector(".shell .quiet");
    if (words)
      words.textContent = "The game could not be downloaded. Are you online? Trying again…";
    const reload = () => fetch("index.html", { cache: "reload" }).then(() => location.reload());
    setInterval(() => reload().catch(() => {}), 2000);
  },
  true,
);
