// Where a Python package is to be installed. The command loads this, so it stays free of zod.

export const PLATFORM = /^(linux|musllinux|macos|windows)-([a-z\d_]{3,12})(?:-cp3(\d{1,2})(t?))?$/;

export const PLATFORM_FORM =
  "SYSTEM-PROCESSOR, with linux, musllinux, macos or windows, and optionally a Python: linux-x86_64-cp312";
