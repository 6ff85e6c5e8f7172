// Change a live part of the page in place, keeping focus, scrolling, typing and open <details>.
//
// Elements are matched by `data-key`, or else by order. A new key makes a new element, which plays
// its animations afresh. Whatever is inside `data-keep` belongs to a script, and is left alone.

/** `next` is markup, or a node whose children are taken. */
export function morph(element, next) {
  children(element, typeof next === "string" ? parse(next) : next);
}

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

const identity = (node) => `${node.nodeName} ${node.dataset?.key ?? node.id ?? ""}`;

function children(old, next) {
  const spare = new Map();
  for (const node of old.childNodes) {
    const id = identity(node);
    spare.has(id) ? spare.get(id).push(node) : spare.set(id, [node]);
  }
  const pairs = [...next.childNodes].map((node) => [spare.get(identity(node))?.shift(), node]);
  for (const nodes of spare.values()) nodes.forEach((node) => node.remove());
  let place = old.firstChild;
  for (const [kept, node] of pairs) {
    if (kept) update(kept, node);
    // Moving what has the focus would blur it, so the rest moves round it.
    if (kept && (kept === place || kept.contains(document.activeElement))) place = kept.nextSibling;
    else old.insertBefore(kept || node, place);
  }
}

function update(old, next) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
    return;
  }
  if (old.hasAttribute("data-keep") || old.isEqualNode(next)) return;
  const changed = (name) => old.getAttribute(name) !== next.getAttribute(name);
  // What the server says replaces what was typed only when the server's word has changed.
  if (old.nodeName === "INPUT" && changed("checked")) old.checked = next.hasAttribute("checked");
  if (old.nodeName === "OPTION" && changed("selected")) old.selected = next.hasAttribute("selected");
  if (old.nodeName === "INPUT" && changed("value") && old !== document.activeElement) {
    old.value = next.getAttribute("value") ?? "";
  }
  for (const name of new Set([...old.getAttributeNames(), ...next.getAttributeNames()])) {
    if (name === "open" || !changed(name)) continue;
    if (next.hasAttribute(name)) old.setAttribute(name, next.getAttribute(name));
    else old.removeAttribute(name);
  }
  children(old, next);
}
