declare module "npm-pick-manifest" {
  /** The version that npm would install. Throws when there is none. */
  export default function pickManifest(packument: object, wanted: string): unknown;
}
