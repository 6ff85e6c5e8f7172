document.querySelector("[data-print]").addEventListener("click", () => print());

// More tables have been laid.
document.addEventListener("done", () => location.reload());

// A sheet is as wide on the screen as on the narrower paper, so it can be measured here.
const MM = 96 / 25.4;
const overflows = (sheet) => parseFloat(getComputedStyle(sheet).height) > 251 * MM;

for (const sheet of document.querySelectorAll(".rules")) {
  for (let points = 14; points >= 7.5; points -= 0.5) {
    sheet.style.fontSize = `${points}pt`;
    if (!overflows(sheet) && sheet.querySelector("table").offsetWidth <= 186 * MM) break;
  }
}
for (const setting of ["dense", "denser"]) {
  for (const sheet of [...document.querySelectorAll(".tally")].filter(overflows)) sheet.classList.add(setting);
}

// The browser knows the order that readers expect: pinyin, or strokes for traditional Chinese.
const directory = document.querySelector(".directory");
if (directory) {
  const order = new Intl.Collator(document.documentElement.lang === "zh-TW" ? "zh-TW" : "zh", { numeric: true });
  const entries = [...directory.children].map((entry) => [entry.firstChild.firstChild.data, entry]);
  entries.sort(([a], [b]) => order.compare(a, b));
  directory.append(...entries.map(([, entry]) => entry));
}
