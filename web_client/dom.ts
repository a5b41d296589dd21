/** Builds elements. Text only ever goes in as text, never as markup. */

export type Child = Node | string | false | null | undefined;
type Attributes = Record<
  string,
  string | number | boolean | null | undefined | ((event: never) => unknown)
>;

const SVG = "http://www.w3.org/2000/svg";

/** @param attributes A function value becomes an event listener, as in `onclick`. */
function filled<E extends Element>(element: E, attributes: Attributes, children: Child[]) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice("on".length), value as EventListener);
    } else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
) {
  return filled(document.createElementNS(SVG, tag), attributes, children);
}

/** A drawing from the sprites in index.html. */
export function icon(name: string, className = "icon") {
  return svg("svg", { class: className, "aria-hidden": "true" }, svg("use", { href: `#${name}` }));
}

/** @param action Its `data-action`. */
export function button(
  action: string,
  label: Child | Child[],
  onclick: (event: MouseEvent) => unknown,
  attributes: Attributes = {},
) {
  const all = { type: "button", "data-action": action, onclick, ...attributes };
  return el("button", all, ...[label].flat());
}

/** Leaves the node alone if nothing changed, which spares a layout and a repeated announcement. */
export function setText(node: Node, text: string) {
  if (node.textContent !== text) {
    node.textContent = text;
  }
}

/** Calls once the element is laid out, and whenever its size changes. */
export function onResize(
  element: Element,
  listener: (size: { width: number; height: number }) => void,
  until: AbortSignal,
) {
  const observer = new ResizeObserver(([{ contentRect }]) => {
    listener({ width: contentRect.width, height: contentRect.height });
  });
  observer.observe(element);
  until.addEventListener("abort", () => observer.disconnect());
}

const drawnFrom = new WeakMap<Element, string>();

/** Rebuilds a part of the page only if `facts` has changed. The focus stays on the same control. */
export function redraw(part: Element, facts: unknown, build: () => Child[]) {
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
