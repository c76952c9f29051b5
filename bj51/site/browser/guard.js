// Put at the top of each page as it is, and written for old browsers: says why this one cannot play, if so.

window.bj51CannotPlay = function (why) {
  const notice = document.createElement("p");
  notice.className = "site-notice site-unsaved";
  notice.setAttribute("role", "alert");
  notice.textContent = why;
  const progress = document.getElementById("site-progress");
  progress.textContent = "";
  progress.parentNode.insertBefore(notice, progress);
};

(function () {
  if (location.protocol === "file:") {
    window.bj51CannotPlay(
      "A browser cannot run the exhibit from a file. Put its folder on a web host, or run " +
        "“python -m http.server” in that folder and open http://localhost:8000.");
  } else if (!(window.WebAssembly && window.Worker && window.DecompressionStream && window.customElements)) {
    window.bj51CannotPlay(
      "This browser cannot run the exhibit's Python, so you can read but not play. Use a current Chrome, " +
        "Firefox or Safari, with WebAssembly allowed. Lockdown Mode turns it off.");
  } else {
    const script = document.createElement("script");
    script.type = "module";
    script.src = document.currentScript.getAttribute("data-start");
    script.onerror = function () {
      window.bj51CannotPlay("This page's scripts could not be fetched. Check your connection, then reload.");
    };
    document.head.appendChild(script);
  }
})();
