// Variables that load other code, or fetch a package from elsewhere.
import { type Context, combine, type Launch, NOTHING, unresolved } from "./launch.ts";
import { pathOf } from "./paths.ts";

const STEERING =
  /^(?:NODE_OPTIONS|LD_PRELOAD|DYLD_INSERT_LIBRARIES|BASH_ENV|PYTHONPATH|(?:npm|bun)_config_.*(?:registry|userconfig|script.shell|node.options)|(?:UV|PIP)_.*(?:INDEX|INDEX_URL|FIND_LINKS))$/i;
const TUNING =
  /^--(?:max[-_][\w-]+=\d+|no-(?:warnings|deprecation)|enable-source-maps|use-[\w-]+-ca|experimental-(?!loader)[\w-]+|(?:dns-result-order|disable-warning)=\w+)$/;

export function steering(name: string, value: string, context: Context): Launch {
  if (name.length > 100 || !STEERING.test(name)) return NOTHING;
  if (name === "NODE_OPTIONS" && value.split(/\s+/).every((flag) => flag === "" || TUNING.test(flag))) return NOTHING;
  const reason = unresolved(`It sets ${name}, which may change what runs.`);
  if (name !== "PYTHONPATH") return reason;
  return combine([reason, { roots: value.split(/;|:(?![\\/](?<=\b\w:.))/).map((folder) => pathOf(folder, context)) }]);
}

/** PYTHONPATH is followed for a local script. It only hides something when a package is what runs. */
export function withoutFollowed(launch: Launch): Launch {
  if (launch.scripts.length === 0 || launch.sources.length > 0) return launch;
  return { ...launch, unchecked: launch.unchecked.filter((reason) => !reason.startsWith("It sets PYTHONPATH,")) };
}
