/** SHA-256, as FIPS 180-4 defines it. The browser's own is missing on plain http. */

const BLOCK_BYTES = 64;
const ROUNDS = 64;

const PRIMES: number[] = [];
for (let candidate = 2; PRIMES.length < ROUNDS; candidate += 1) {
  if (PRIMES.every((prime) => candidate % prime !== 0)) {
    PRIMES.push(candidate);
  }
}

function fractionBits(number: number) {
  return ((number % 1) * 2 ** 32) >>> 0;
}

const FIRST_STATE = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

function rotated(word: number, bits: number) {
  return (word >>> bits) | (word << (32 - bits));
}

function padded(text: string) {
  const bytes = new TextEncoder().encode(text);
  const message = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  message.set(bytes);
  message[bytes.length] = 0x80;
  const view = new DataView(message.buffer);
  view.setUint32(message.length - 4, bytes.length * 8);
  return view;
}

function schedule(message: DataView, start: number) {
  const words = Array.from({ length: 16 }, (_, index) => message.getUint32(start + 4 * index));
  for (let index = 16; index < ROUNDS; index += 1) {
    const early = words[index - 15];
    const late = words[index - 2];
    const sigma0 = rotated(early, 7) ^ rotated(early, 18) ^ (early >>> 3);
    const sigma1 = rotated(late, 17) ^ rotated(late, 19) ^ (late >>> 10);
    words.push((words[index - 16] + sigma0 + words[index - 7] + sigma1) >>> 0);
  }
  return words;
}

function compressed(state: number[], words: number[]) {
  let working = state;
  for (const [round, word] of words.entries()) {
    const [a, b, c, d, e, f, g, h] = working;
    const sum1 = rotated(e, 6) ^ rotated(e, 11) ^ rotated(e, 25);
    const sum0 = rotated(a, 2) ^ rotated(a, 13) ^ rotated(a, 22);
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const carried = h + sum1 + choice + ROUND_CONSTANTS[round] + word;
    working = [(carried + sum0 + majority) >>> 0, a, b, c, (d + carried) >>> 0, e, f, g];
  }
  return state.map((word, index) => (word + working[index]) >>> 0);
}

/** @returns In hex. */
export function sha256(text: string): string {
  const message = padded(text);
  let state = FIRST_STATE;
  for (let start = 0; start < message.byteLength; start += BLOCK_BYTES) {
    state = compressed(state, schedule(message, start));
  }
  return state.map((word) => word.toString(16).padStart(8, "0")).join("");
}
