/** Keeps what a page shows in its address, for Back, a reload and a shared link. */

/** Safari throws if a page rewrites its address more than about three times a second. */
const WRITE_EVERY_MS = 500;

const query = new URLSearchParams(location.search);
let isWritten = true;
let timer = 0;

export function fromAddress(name: string): string | null {
  return query.get(name);
}

/** A whole number from the address, or null if it has anything else. */
export function countFromAddress(name: string) {
  const text = query.get(name) ?? "";
  return /^\d{1,9}$/.test(text) ? Number(text) : null;
}

/** @param values Null and "" take a name out. */
export function keepInAddress(values: Record<string, string | number | null>) {
  const before = query.toString();
  for (const [name, value] of Object.entries(values)) {
    if (value === null || value === "") {
      query.delete(name);
    } else {
      query.set(name, String(value));
    }
  }
  isWritten &&= query.toString() === before;
  if (!timer) {
    write();
  }
}

function write() {
  clearTimeout(timer);
  timer = 0;
  if (!isWritten) {
    const address = new URL(location.href);
    address.search = query.toString();
    history.replaceState(null, "", address);
    isWritten = true;
    timer = setTimeout(write, WRITE_EVERY_MS);
  }
}

// The page may be about to be left, and Back must find it as it was.
addEventListener("click", (event) => {
  if (event.target instanceof Element && event.target.closest("a, .primary")) {
    write();
  }
});
