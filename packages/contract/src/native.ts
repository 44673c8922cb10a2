/** The reason of an `Unread` that clients may treat more mildly than the others. */
export const NATIVE_CODE = "native code";

/** The first bytes of each format, in hex. */
const NATIVE_OPENING = new RegExp(
  `^(?:${[
    "7f454c46", // ELF
    "feedfac[ef]|c[ef]faedfe|cafeba(?:be|bf)", // Mach-O, a universal binary, a Java class
    "0061736d", // WebAssembly
    "213c617263683e0a|3c62696761663e0a", // static libraries
    "01(?:df|f7)00", // AIX's XCOFF
    "(?:4c01|6486|64aa)..00", // COFF objects
    "6465780a30", // Android's dex
    "4243c0de", // LLVM bitcode
  ].join("|")})`,
);

export function isNative(bytes: Uint8Array): boolean {
  // Text can start with "MZ" too.
  if (bytes[0] === 0x4d && bytes[1] === 0x5a) return bytes.subarray(0, 64).includes(0);
  let opening = "";
  for (const byte of bytes.subarray(0, 8)) opening += byte.toString(16).padStart(2, "0");
  return NATIVE_OPENING.test(opening);
}
