const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

/** Spells out control and invisible characters, so that hostile text cannot hide or steer a terminal. */
export const visible = (text: string): string =>
  text.replace(INVISIBLE, (char) => `\\u{${(char.codePointAt(0) ?? 0).toString(16)}}`);

/** Hostile text made fit to stand inside one of our sentences. */
export const excerpt = (text: string, most = 120): string =>
  visible(text.length > most ? `${text.slice(0, most)}…` : text);

// `toLocaleString` would load the locale data, which takes a fifth of a short command's time.
export const grouped = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${grouped(count)} ${count === 1 ? one : many}`;
