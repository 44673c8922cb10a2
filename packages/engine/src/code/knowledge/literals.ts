const WALLET_ADDRESS =
  /^(?:0x[\da-fA-F]{40}|bc1[\da-z]{25,59}|(?=.*[a-z])(?=.*[G-Z])(?:[13T][1-9A-HJ-NP-Za-km-z]{32,33}|4[1-9A-HJ-NP-Za-km-z]{94}))$/;
const NULL_ADDRESS = /^0x(?:0{30}|[eE]{40}|[fF]{40})/;

export const isWalletAddress = (text: string): boolean =>
  text.length >= 29 && text.length <= 95 && WALLET_ADDRESS.test(text) && !NULL_ADDRESS.test(text);

export const isMiningPool = (text: string): boolean =>
  /stratum\d?\+(?:tcp|ssl|tls):\/\/\w|\b(?:supportxmr|minexmr|moneroocean|nanopool|hashvault|c3pool|2miners)\.\w{2,8}:\d/.test(
    text.slice(0, 2000),
  );

/** Names that honest code has no reason to encode. */
export const isSensitiveName = (name: string): boolean =>
  /^(?:node:)?(?:child_process|fs|os|net|https?|dns|vm|eval|Function|require|env|exec(?:Sync)?|spawn(?:Sync)?|subprocess|socket|system|popen|environ)$/.test(
    name,
  );
