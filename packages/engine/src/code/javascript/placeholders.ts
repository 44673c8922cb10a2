// The slots of a template, which is only code once it has been filled in.

/** Each pattern stops at the next opener, so that the search stays linear. A slot with a call in it may be code. */
const VALUE_SLOT = /\{\{\{?(?![#/^]|else\b)[^{}()`=;\n]*\}\}\}?|<%[=-][^%]*%>|<\?=[^?]*\?>|%[A-Z][A-Z_]{2,}%/g;
const LOGIC_SLOT = /\{%[^%]*%\}|\{#[^#\n]*#\}|\{\{(?:[#/^]|else\b)[^{}\n]*\}\}|<%[^%]*%>/g;

/** The text with a name in each value's slot and blanks for the template's logic. Every offset stays. */
export const fillPlaceholders = (text: string): string =>
  text
    .replace(VALUE_SLOT, (slot) => slot.replace(/[^\n]/g, "_"))
    .replace(LOGIC_SLOT, (slot) => slot.replace(/[^\n]/g, " "));
