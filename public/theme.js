// Runs before the first paint, so that a dark page never flashes white. Old browsers must be able
// to parse this file, so it does without `?.` and `??`.
{
  const page = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

  const TOO_OLD = {
    en: "This browser is too old for Turnierwart, which needs at least Chrome 123, Safari 17.5 or Firefox 121.",
    de: "Dieser Browser ist zu alt für Turnierwart, nötig ist mindestens Chrome 123, Safari 17.5 oder Firefox 121.",
  };

  const sayTooOld = () => {
    document.querySelectorAll('link[rel="stylesheet"]').forEach((styles) => styles.remove());
    const notice = document.body.appendChild(document.createElement("main"));
    notice.style.cssText = "max-width: 34rem; margin: 3rem auto; padding: 0 1rem; font: 1.125rem/1.5 sans-serif";
    for (const [lang, textContent] of Object.entries(TOO_OLD)) {
      notice.appendChild(Object.assign(document.createElement("p"), { lang, textContent }));
    }
  };

  const storedTheme = () => {
    try {
      const theme = JSON.parse(localStorage.getItem("turnierwart.theme") || "null");
      return theme === "light" || theme === "dark" ? theme : "system";
    } catch {
      return "system";
    }
  };

  const tintBrowserBar = () => {
    const theme = page.dataset.theme;
    const isDark = theme === "dark" || (theme !== "light" && systemIsDark.matches);
    const tint = document.querySelector('meta[name="theme-color"]');
    if (tint) tint.setAttribute("content", isDark ? "#0e1411" : "#f6f3ea");
  };

  /**
   * Begun here, because start.js runs only once the page is parsed. The worker is kept for good:
   * Chromium writes its cache of the compiled code through it, seconds or minutes later.
   * @param {(wasm?: WebAssembly.Module) => void} done
   */
  const warmUp = (done) => {
    const worker = new Worker("warm-up.js");
    Object.assign(window, { turnierwartWarmUp: worker });
    for (const type of ["message", "messageerror", "error"]) {
      worker.addEventListener(type, (event) => done(event instanceof MessageEvent && event.data ? event.data : undefined));
    }
  };

  // Every colour of the app is a light-dark(). Firefox learnt :has() one version later.
  if (CSS.supports("color", "light-dark(white, black)") && CSS.supports("selector(:has(a))")) {
    Object.assign(window, { turnierwartWasm: new Promise(warmUp).catch(() => undefined) });
    page.dataset.theme = storedTheme();
    tintBrowserBar();
    systemIsDark.addEventListener("change", tintBrowserBar);
    new MutationObserver(tintBrowserBar).observe(page, { attributeFilter: ["data-theme"] });
  } else {
    page.setAttribute("data-too-old", "");
    addEventListener("DOMContentLoaded", sayTooOld);
  }
}
