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
