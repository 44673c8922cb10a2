// A repository's commits, and what each did to its lockfiles. Only git's plumbing runs, which no setting alters.
import { git } from "../files/git.ts";

export interface Change {
  path: string;
  /** The ids of its content. Undefined where there is no such file. */
  before?: string;
  after?: string;
}

export interface Commit {
  id: string;
  parents: string[];
  /** In seconds. A rebase moves the commit's time, so it can be later than the author's. */
  authoredAt: number;
  committedAt: number;
  /** Against its first parent. */
  changes: Change[];
}

export interface History {
  /** Parents come before their children. */
  commits: Commit[];
  /** Each branch's name and its last commit. */
  branches: [name: string, commit: string][];
  isShallow: boolean;
}

function run(folder: string, args: string[], input?: string): string {
  const output = git(folder, args, input);
  if (!output) throw new Error(`git ${args[0]} failed. \`git fsck\` shows whether the repository is damaged.`);
  return output.toString();
}

const linesOf = (text: string): string[][] => text.split("\n").flatMap((line) => (line ? [line.split(" ")] : []));

function branchesOf(folder: string): History["branches"] {
  const format = "--format=%(refname:lstrip=2) %(objectname) %(symref)";
  const branches = linesOf(run(folder, ["for-each-ref", format, "refs/heads", "refs/remotes"])).flatMap(
    ([name = "", commit = "", pointsTo]): History["branches"] => (pointsTo ? [] : [[name, commit]]),
  );
  const head = git(folder, ["rev-parse", "--verify", "HEAD^{commit}"])?.toString().trim();
  return head && !branches.some(([, commit]) => commit === head) ? [...branches, ["HEAD", head]] : branches;
}

/** Links and submodules have other modes. */
const fileAt = (mode = "", id?: string): string | undefined => (mode.startsWith("100") ? id : undefined);

function addChanges(folder: string, commits: Commit[], isWanted: (path: string) => boolean): void {
  const byId = new Map(commits.map((commit) => [commit.id, commit]));
  const pairs = commits.map(({ id, parents }) => `${[id, ...parents.slice(0, 1)].join(" ")}\n`).join("");
  const fields = run(folder, ["diff-tree", "--stdin", "--root", "-r", "-z", "--no-renames"], pairs).split("\0");
  let commit: Commit | undefined;
  for (let at = 0; at < fields.length; at += 1) {
    const field = fields[at] ?? "";
    if (!field.startsWith(":")) {
      commit = byId.get(field);
      continue;
    }
    const path = fields[++at] ?? "";
    if (!isWanted(path)) continue;
    const [oldMode, newMode, oldId, newId] = field.slice(1).split(" ");
    commit?.changes.push({ path, before: fileAt(oldMode, oldId), after: fileAt(newMode, newId) });
  }
}

/** Every commit of every branch and tag, local or fetched. `folder` is the top of the repository. */
export function readHistory(folder: string, isWanted: (path: string) => boolean): History {
  const branches = branchesOf(folder);
  const tips = branches.map(([, commit]) => `${commit}\n`).join("");
  const listing = ["rev-list", "--topo-order", "--reverse", "--format=%H %at %ct %P", "--tags", "--stdin"];
  const commits = linesOf(run(folder, listing, tips)).flatMap(([id = "", authored, committed, ...parents]): Commit[] =>
    id === "commit"
      ? []
      : [
          {
            id,
            parents: parents.filter(Boolean),
            authoredAt: Number(authored) || Number(committed) || 0,
            committedAt: Number(committed) || 0,
            changes: [],
          },
        ],
  );
  addChanges(folder, commits, isWanted);
  return { commits, branches, isShallow: run(folder, ["rev-parse", "--is-shallow-repository"]).trim() === "true" };
}
