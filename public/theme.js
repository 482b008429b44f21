// Runs before the first paint, so that a dark page never flashes white.
{
  const page = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

  const storedTheme = () => {
    try {
      const theme = JSON.parse(localStorage.getItem("turnierwart.theme") ?? "null");
      return theme === "light" || theme === "dark" ? theme : "system";
    } catch {
      return "system";
    }
  };

  const tintBrowserBar = () => {
    const theme = page.dataset.theme;
    const isDark = theme === "dark" || (theme !== "light" && systemIsDark.matches);
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", isDark ? "#0f1512" : "#f5faf4");
  };

  page.dataset.theme = storedTheme();
  tintBrowserBar();
  systemIsDark.addEventListener("change", tintBrowserBar);
  new MutationObserver(tintBrowserBar).observe(page, { attributeFilter: ["data-theme"] });
}
