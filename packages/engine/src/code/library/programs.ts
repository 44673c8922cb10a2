import { baseName } from "../knowledge/paths.ts";

export const SHELLS = "sh bash zsh dash ash ksh fish csh";

export const programName = (path: string): string =>
  baseName(path.replaceAll("\\", "/"))
    .toLowerCase()
    .replace(/\.(?:exe|cmd)$/, "")
    .replace(/^(python|pip)[\d.w]+$/, "$1");

export const isShell = (path: string): boolean =>
  !path.includes(" ") && `${SHELLS} cmd powershell pwsh`.split(" ").includes(programName(path));
