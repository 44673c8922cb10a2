const WALLET_ADDRESS =
  /^(?:0x[\da-fA-F]{40}|bc1[\da-z]{25,59}|(?=.*[a-z])(?=.*[G-Z])(?:[13T][1-9A-HJ-NP-Za-km-z]{32,33}|4[1-9A-HJ-NP-Za-km-z]{94}))$/;
const NULL_ADDRESS = /^0x(?:0{30}|[eE]{40}|[fF]{40})/;

export const isWalletAddress = (text: string): boolean =>
  text.length >= 29 && text.length <= 95 && WALLET_ADDRESS.test(text) && !NULL_ADDRESS.test(text);

export const isMiningPool = (text: string): boolean =>
  /stratum\d?\+(?:tcp|ssl|tls):\/\/\w|\b(?:supportxmr|minexmr|moneroocean|nanopool|hashvault|c3pool|2miners)\.\w{2,8}:\d/.test(
    text,
  );

export const isRansomNote = (text: string): boolean =>
  /\b(?:files|documents|data) (?:have been|has been|are|were) encrypted/i.test(text) &&
  /bitcoin|\bbtc\b|monero|\bxmr\b|ransom|\bpay/i.test(text);

/** Names that start programs, run code or make requests. */
export const isPowerfulName = (name: string): boolean =>
  /^(?:node:)?(?:child_process|vm|eval|Function|exec(?:File)?(?:Sync)?|spawn(?:Sync)?|subprocess|system|[pP]open|fetch|XMLHttpRequest|axios|requests|urllib(?:\.request)?|urlopen)$/.test(
    name,
  );

/** Names that honest code has no reason to encode. */
export const isSensitiveName = (name: string): boolean =>
  isPowerfulName(name) ||
  /^(?:node:)?(?:fs|os|net|https?|dns|zlib|require|request|process|env|Buffer|socket|environ|builtins|__import__|base64|marshal|ctypes)$/.test(
    name,
  );

const BACKDOOR =
  /\b(?:curl|wget)\b[^|\n]{0,300}\| ?(?:ba|z)?sh\b|\/dev\/tcp\/|base64 (?:-d|--decode)|\bssh-(?:rsa|ed25519)[ \t]+AAAA/;

/** Advice that a script prints is not something that it does. */
const MESSAGE = /^[ \t]{0,40}(?:echo|printf) "(?:[^"`$]|\$(?!\()){0,400}"(?![^\n]{0,200}(?:\||>[^&]))/gm;

export const holdsBackdoor = (text: string): boolean => BACKDOOR.test(text.replace(MESSAGE, ""));
