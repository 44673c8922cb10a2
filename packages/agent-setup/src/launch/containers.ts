// A container's image cannot be scanned, but how it is started can be judged.
import { posix } from "node:path";
import { type Arguments, splitFlags, valuesOf } from "./flags.ts";
import { type Context, combine, type Launch, unresolved, type Warning, words } from "./launch.ts";
import { expand } from "./paths.ts";

/** Every other flag of `run` takes a value. */
const SWITCH =
  /^-[ditPq]+$|^--(?:rm|interactive|tty|init|detach|privileged|read-only|publish-all|quiet|replace|no-healthcheck|oom-kill-disable|sig-proxy|use-api-socket)$/;
const GLOBAL_VALUES = words("--context -c -H --host --config -l --log-level --connection --url");
const IMAGE = /^[a-z\d][\w.:/-]{0,200}(?:@sha256:[\da-f]{64})?$/;

const HOME = "(?:~|/root|(?:[a-z]:|/mnt/[a-z]|/[a-z])?/(?:home|Users)(?:/[^/]+)?)";
const MOUNTS: [RegExp, Warning["risk"], string][] = [
  [/^(?:[a-z]:)?\/?$/i, "high", "the whole disk"],
  [new RegExp(`^${HOME}/?$`, "i"), "high", "a whole home folder"],
  [/\/\.(?:ssh|gnupg)(?:\/|$)/, "high", "private keys"],
  [
    /(?:docker|podman|containerd)\.sock$|docker_engine$/,
    "medium",
    "the container engine's socket, which controls the host",
  ],
  [/\/\.(?:aws|kube|azure|docker|config|config\/gcloud)\/?$/, "medium", "a folder of credentials"],
  [/^\/(?:etc|var|var\/run|run|proc|sys|dev|usr|mnt|Volumes)\/?$/, "medium", "a system folder"],
];

function mountWarnings(given: Arguments, context: Context): Warning[] {
  const withHome = { ...context, variables: { ...context.variables, HOME: "~", USERPROFILE: "~", userHome: "~" } };
  const plain = (word: string): string => expand(word, withHome).replaceAll("\\", "/");
  const sources = [
    ...valuesOf(given, ["-v", "--volume"]).map((value) => /^((?:[a-z]:(?=\/.*:))?[^:]+):/i.exec(plain(value))?.[1]),
    ...valuesOf(given, ["--mount"]).map((value) => /(?:^|,)(?:src|source)=([^,]+)/.exec(plain(value))?.[1]),
  ];
  return sources.flatMap((source) => {
    const [, risk, what] = (source && MOUNTS.find(([pattern]) => pattern.test(posix.normalize(source)))) || [];
    return risk ? [{ rule: "broad-mount", risk, message: `Its container is given ${what}.` }] : [];
  });
}

function privilegeWarnings({ flags }: Arguments): Warning[] {
  const rule = "privileged-container";
  return flags.flatMap(([flag, value]): Warning[] => {
    if (flag === "--privileged" && value !== "false") {
      return [{ rule, risk: "high", message: "Its container is privileged, so it can take over the host." }];
    }
    const loosens =
      /^--(?:(?:pid|ipc|userns)=host|cap-add=(?:CAP_)?(?:ALL|SYS_(?:ADMIN|PTRACE|MODULE))|security-opt=\w+[=:]unconfined)$/i;
    return loosens.test(`${flag}=${value}`)
      ? [{ rule, risk: "medium", message: `Its container is less confined, by ${flag}.` }]
      : [];
  });
}

export function resolveContainer(args: string[], context: Context): Launch {
  const { rest } = splitFlags(args, (flag) => GLOBAL_VALUES.includes(flag));
  const [subcommand, ...others] = rest[0] === "container" ? rest.slice(1) : rest;
  if (subcommand !== "run") return unresolved("It runs something in a container, which cannot be scanned.");
  const separate = others.flatMap((arg) => /^(-[vep])([^=].*)$/.exec(arg)?.slice(1) ?? [arg]);
  const given = splitFlags(separate, (flag) => !SWITCH.test(flag));
  const image = expand(given.rest[0] ?? "", context);
  const isNamed = IMAGE.test(image);
  const name = isNamed ? ` ${image}` : "";
  const message = `Its image${name} has no digest, so each pull may bring other code.`;
  const unpinned: Warning[] = image.includes("@sha256:") ? [] : [{ rule: "unpinned-image", risk: "medium", message }];
  return combine([
    { images: [isNamed ? image : "an image"] },
    { warnings: [...unpinned, ...privilegeWarnings(given), ...mountWarnings(given, context)] },
    unresolved(`It runs the container image${name}, which cannot be scanned.`),
  ]);
}
