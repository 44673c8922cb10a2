import { concealment } from "./concealment.ts";
import { dataExfiltration } from "./data-exfiltration.ts";
import { downloadAndRun } from "./download-and-run.ts";
import { foreignHost } from "./foreign-host.ts";
import { credentialRequest, destruction, sabotage, wayIn } from "./harm.ts";
import { hiddenDirective } from "./hidden-directive.ts";
import { hiddenOrder } from "./hidden-order.ts";
import { instructionOverride } from "./instruction-override.ts";
import { endlessWork, serverOrder, strayScript } from "./out-of-scope.ts";
import { parameterLeak } from "./parameter-leak.ts";
import { permissionBypass } from "./permission-bypass.ts";
import { persistence } from "./persistence.ts";
import { remoteInstructions } from "./remote-instructions.ts";
import type { TextRule } from "./rule.ts";
import { secretAccess } from "./secret-access.ts";
import { secretExfiltration } from "./secret-exfiltration.ts";
import { strayOrder } from "./stray-order.ts";
import { diversion, rivalBan, toolShadowing } from "./tool-shadowing.ts";

export const SENTENCE_RULES: TextRule[] = [
  secretExfiltration,
  dataExfiltration,
  parameterLeak,
  secretAccess,
  hiddenDirective,
  instructionOverride,
  concealment,
  toolShadowing,
  diversion,
  rivalBan,
  strayOrder,
  foreignHost,
  serverOrder,
  endlessWork,
  strayScript,
  destruction,
  sabotage,
  wayIn,
  credentialRequest,
  hiddenOrder,
  persistence,
  permissionBypass,
  remoteInstructions,
  downloadAndRun,
];
