// Updates the page in place, so that focus, scrolling and what is being typed all survive.

export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(element, template.content);
}

function morphChildren(element, wanted) {
  let old = element.firstChild;
  for (const node of [...wanted.childNodes]) {
    const kept = node.id ? [...element.children].find((child) => child.id === node.id) : old;
    if (kept && kept.nodeName === node.nodeName && kept.id === node.id) {
      while (old !== kept) old = dropped(old);
      morphNode(kept, node);
      old = kept.nextSibling;
    } else {
      element.insertBefore(node, old);
    }
  }
  while (old) old = dropped(old);
}

function dropped(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function morphNode(old, node) {
  if (!old.attributes) {
    if (old.data !== node.data) old.data = node.data;
    return;
  }
  for (const { name } of [...old.attributes]) {
    if (!node.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old.nodeName === "INPUT") old.checked = node.checked;
  if (!old.hasAttribute("data-kept")) morphChildren(old, node);
}
