// ELF, Mach-O in its four forms, a universal binary, WebAssembly, and a static library.
const NATIVE_MAGIC = new Set([
  0x7f454c46, 0xfeedface, 0xfeedfacf, 0xcefaedfe, 0xcffaedfe, 0xcafebabe, 0x0061736d, 0x213c6172,
]);

export function isNative(bytes: Uint8Array): boolean {
  const [a = 0, b = 0, c = 0, d = 0] = [bytes[0], bytes[1], bytes[2], bytes[3]];
  const isForWindows = a === 0x4d && b === 0x5a;
  if (!isForWindows && !NATIVE_MAGIC.has(((a << 24) | (b << 16) | (c << 8) | d) >>> 0)) return false;
  // Text can start with "MZ" or "!<ar" too.
  if (a === 0x21) return String.fromCharCode(...bytes.subarray(0, 8)) === "!<arch>\n";
  return !isForWindows || bytes.subarray(0, 64).includes(0);
}
