export { hashMemberList, hashMembers, hashText, sha256 } from "./hash.ts";
export { type Artifact, openArtifact } from "./open.ts";
