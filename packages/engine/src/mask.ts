const MASK = "[masked]";

// The first group of each pattern is kept. They only ever see text of a bounded length.
const SECRETS = [
  /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----)[\s\S]+/g,
  /\b(gh[pousr]_|github_pat_|glpat-|npm_(?=[A-Za-z0-9]{30})|pypi-|hf_|xox[abeprs]-|cupelw?_)[\w-]{16,}/g,
  /\b([sr]k[-_](?:live_|test_|ant-|proj-)?)[\w-]{16,}/g,
  /\b(AKIA|ASIA|AIza)[\w-]{16,}/g,
  /\b(eyJ)[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]*)?/g,
  /(:\/\/[^\s/:@'"]{0,100}:)[^\s/@'"$]{1,200}(?=@)/g,
  /(\/api\/webhooks\/\d{1,30}\/|\/bot\d{1,20}:|hooks\.slack\.com\/services\/)[\w/-]{16,}/g,
  /\b((?:Bearer|Basic) )(?=[\w.+/=-]{0,100}\d)[\w.+/=-]{16,}/g,
  /((?:token|secret|passw(?:or)?d|(?:api|access|private)[_-]?key)["']?\s{0,3}[:=]\s{0,3}["'])[\w.+/=!@#%^&*-]{8,}/gi,
  /((?:token|secret|passw(?:or)?d|(?:api|access|private)[_-]?key)=)(?=[\w+/-]{0,100}\d)[\w+/=-]{8,}/gi,
];

/** Hides what looks like a credential, keeping enough of its start to tell its kind. */
export const maskSecrets = (text: string): string =>
  SECRETS.reduce((masked, pattern) => masked.replace(pattern, `$1${MASK}`), text);
