/** Builds elements. Text only ever goes in as text, never as markup. */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

const SVG = "http://www.w3.org/2000/svg";

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes A function value becomes an event listener, as in `onclick`.
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice("on".length), value);
    } else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS(SVG, tag), attributes, children);
}

/**
 * A drawing from the sprites in index.html.
 * @param {string} name
 */
export function icon(name, className = "icon") {
  return svg("svg", { class: className, "aria-hidden": "true" }, svg("use", { href: `#${name}` }));
}

/**
 * @param {string} action Its `data-action`.
 * @param {Child | Child[]} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(action, label, onclick, attributes = {}) {
  const all = { type: "button", "data-action": action, onclick, ...attributes };
  return el("button", all, ...[label].flat());
}

/**
 * Leaves the node alone if nothing changed, which spares a layout and a repeated announcement.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) {
    node.textContent = text;
  }
}

/**
 * Calls once the element is laid out, and whenever its size changes.
 * @param {Element} element
 * @param {(size: {width: number, height: number}) => void} listener
 * @param {AbortSignal} until
 */
export function onResize(element, listener, until) {
  const observer = new ResizeObserver(([{ contentRect }]) => {
    listener({ width: contentRect.width, height: contentRect.height });
  });
  observer.observe(element);
  until.addEventListener("abort", () => observer.disconnect());
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Rebuilds a part of the page only if `facts` has changed. The focus stays on the same control.
 * @param {Element} part
 * @param {unknown} facts
 * @param {() => Child[]} build
 */
export function redraw(part, facts, build) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(part) === key) {
    return;
  }
  drawnFrom.set(part, key);
  const focused = part.contains(document.activeElement) ? document.activeElement : null;
  fill(part, ...build());
  if (focused) {
    const action = focused.getAttribute("data-action");
    const heir = part.querySelector(`[data-action="${action}"]`) ?? part.querySelector("button");
    if (heir instanceof HTMLElement) {
      heir.focus({ preventScroll: true });
    }
  }
}
