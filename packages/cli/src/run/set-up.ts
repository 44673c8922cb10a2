/** The gate's address as an .npmrc names it before a setting. */
export const npmrcPrefix = (gateUrl: string): string => `${gateUrl.replace(/^https?:/, "")}/npm/:`;

/** How to install through the gate, for a shell. */
export function setUpLines(gateUrl: string, keyFile: string): string {
  const key = `$(cat '${keyFile}')`;
  return `Install through the gate, once:
  cupel run -- npm install
Or from now on:
  npm config set registry=${gateUrl}/npm/ "${npmrcPrefix(gateUrl)}_authToken=${key}"
  pip config set global.index-url "${gateUrl.replace("://", `://cupel:${key}@`)}/pypi/simple/"`;
}
