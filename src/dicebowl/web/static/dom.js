// Finding and making elements.

/** @type {<Id extends string>(id: Id) => Id extends keyof ElementsById ? ElementsById[Id] : HTMLElement} */
export const byId = (id) => /** @type {any} */ (document.getElementById(id));

/** @type {<E extends Element = HTMLElement>(within: ParentNode, selector: string) => E[]} */
export const all = (within, selector) => Array.from(within.querySelectorAll(selector));

/** @param {ParentNode} parent */
export const children = (parent) => /** @type {HTMLElement[]} */ ([...parent.children]);

/** @param {string} tag @param {string} className @param {...(Node | string)} content */
export function element(tag, className, ...content) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...content);
  return made;
}

/** Set the text, and shrink it until it fits its box. Names are never cut. @param {HTMLElement} box @param {string} text */
export function setFitted(box, text) {
  if (box.textContent !== text) box.textContent = text;
  for (let scale = 1; scale > 0.35; scale *= 0.9) {
    box.style.setProperty("--fit", String(scale));
    if (box.scrollHeight <= box.clientHeight + 2 && box.scrollWidth <= box.clientWidth + 1) break;
  }
}
