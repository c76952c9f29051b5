// Put at the top of each page as it is, and written for old browsers: says why this one cannot play, if so.

(function () {
  const REASONS = {
    file: "A browser cannot run the exhibit from a file. Put its folder on a web host, or run " +
      "“python -m http.server” in that folder and open http://localhost:8000.",
    browser: "This browser cannot run the exhibit's Python, so you can read but not play. Use a current " +
      "Chrome, Firefox or Safari, with WebAssembly allowed. Lockdown Mode turns it off.",
    sandbox: "The page around this table does not let it run. Its frame's sandbox needs allow-same-origin.",
    scripts: "This page's scripts could not be fetched. Check your connection, then reload.",
  };

  window.bj51CannotPlay = function (reason) {
    const notice = document.createElement("p");
    notice.className = "site-notice site-wide";
    notice.setAttribute("role", "alert");
    notice.textContent = REASONS[reason];
    const progress = document.getElementById("site-progress");
    progress.parentNode.insertBefore(notice, progress);
    document.body.setAttribute("data-cannot-play", reason);
  };

  if (location.protocol === "file:") return window.bj51CannotPlay("file");
  if (window.origin === "null") return window.bj51CannotPlay("sandbox");
  if (!(window.WebAssembly && window.Worker && window.DecompressionStream)) window.bj51CannotPlay("browser");
  const script = document.createElement("script");
  script.type = "module";
  script.src = document.currentScript.getAttribute("data-start");
  script.onerror = function () {
    window.bj51CannotPlay("scripts");
  };
  document.head.appendChild(script);
})();
