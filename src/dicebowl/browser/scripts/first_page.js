// Runs before the page's own scripts, and puts the page there in the reader's language.
const LANGUAGE = "dicebowl.language";

/** @type {Record<string, { html: string, words: Record<string, string> }>} */
const pages = JSON.parse(document.getElementById("first-pages").textContent);

/** @param {string} [tag] */
function match(tag) {
  if (/^zh/i.test(tag)) return /hant|tw|hk|mo/i.test(tag) && !/hans/i.test(tag) ? "zh-TW" : "zh-CN";
  return /^en/i.test(tag) ? "en" : undefined;
}

function chosen() {
  const asked = new URLSearchParams(location.search).get("lang");
  try {
    if (asked) localStorage.setItem(LANGUAGE, asked);
    return localStorage.getItem(LANGUAGE);
  } catch {
    return asked;
  }
}

export const language = [chosen(), ...navigator.languages].map(match).find(Boolean) ?? "en";
export const { words } = pages[language];

const page = new DOMParser().parseFromString(pages[language].html, "text/html");
document.title = page.title;
document.documentElement.lang = language;
for (const { name, value } of page.body.attributes) document.body.setAttribute(name, value);
document.body.prepend(...page.body.childNodes);

// On a server a cookie holds the language. Here the address does, and keeps any rules in its #.
addEventListener(
  "click",
  (event) => {
    const tag = /** @type {HTMLElement} */ (event.target).closest("[data-language]")?.getAttribute("data-language");
    if (!tag) return;
    event.preventDefault();
    event.stopPropagation();
    if (tag !== language) location.search = `lang=${tag}`;
  },
  true,
);

/** Say something until it is taken away. @param {string} text */
export function notice(text) {
  const line = Object.assign(document.createElement("p"), { className: "notice edition", textContent: text });
  line.setAttribute("role", "alert");
  document.querySelector("main").before(line);
  return line;
}
