// The server may be in another time zone.
const parts = { year: "numeric", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };
for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, parts);
}

document.addEventListener("done", () => location.reload());
