// Change a live part of the page in place, keeping focus, scrolling, typing and open <details>.
//
// Elements are matched by `data-key`, or else by order. A new key makes a new element, which plays
// its animations afresh. Whatever is inside `data-keep` belongs to a script, and is left alone.
// Idiomorph cannot do this job: it matches by `id` alone, resets unfocused fields, and closes <details>.

/** `next` is markup, or a node whose children are taken. @param {Node} element @param {string | Node} next */
export function morph(element, next) {
  morphChildren(element, typeof next === "string" ? parse(next) : next);
}

/** @param {string} html */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** @param {Node & { dataset?: DOMStringMap, id?: string }} node */
const identity = (node) => `${node.nodeName} ${node.dataset?.key ?? node.id ?? ""}`;

/** @param {Node} old @param {Node} next */
function morphChildren(old, next) {
  const unmatched = new Map();
  for (const node of old.childNodes) {
    const id = identity(node);
    if (!unmatched.has(id)) unmatched.set(id, []);
    unmatched.get(id).push(node);
  }
  const pairs = [...next.childNodes].map((node) => [unmatched.get(identity(node))?.shift(), node]);
  for (const nodes of unmatched.values()) for (const node of nodes) node.remove();
  let position = old.firstChild;
  for (const [kept, node] of pairs) {
    if (kept) update(kept, node);
    // Moving what has the focus would blur it, so its siblings are moved instead.
    if (kept && (kept === position || kept.contains(document.activeElement))) position = kept.nextSibling;
    else old.insertBefore(kept || node, position);
  }
}

/** @param {Element} old @param {Element} next */
function update(old, next) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
    return;
  }
  if (old.hasAttribute("data-keep") || old.isEqualNode(next)) return;
  const changed = (/** @type {string} */ name) => old.getAttribute(name) !== next.getAttribute(name);
  // What was typed is replaced only when the server's value has changed.
  if (old instanceof HTMLInputElement && changed("checked")) old.checked = next.hasAttribute("checked");
  if (old instanceof HTMLOptionElement && changed("selected")) old.selected = next.hasAttribute("selected");
  if (old instanceof HTMLInputElement && changed("value") && old !== document.activeElement) {
    old.value = next.getAttribute("value") ?? "";
  }
  for (const name of new Set([...old.getAttributeNames(), ...next.getAttributeNames()])) {
    if (name === "open" || !changed(name)) continue;
    if (next.hasAttribute(name)) old.setAttribute(name, next.getAttribute(name));
    else old.removeAttribute(name);
  }
  morphChildren(old, next);
}
