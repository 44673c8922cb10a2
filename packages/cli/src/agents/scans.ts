import { sha256 } from "@cupel/artifact/hash";
import type { ScanReport } from "@cupel/contract";
import type { Connection } from "../connection/connect.ts";
import { packFolder } from "../files/folder.ts";
import { type Scannable, send } from "../files/target.ts";

/** Something that several entries share is scanned once. */
export class Scans {
  private readonly reports = new Map<string, Promise<ScanReport>>();

  constructor(readonly connection: Connection) {}

  async of(payload: Scannable["payload"]): Promise<ScanReport> {
    const client = await this.connection.client();
    const key = sha256(Buffer.isBuffer(payload) ? payload : JSON.stringify(payload));
    const report = this.reports.get(key) ?? send(client, { payload });
    this.reports.set(key, report);
    return report;
  }

  /** Uploads files that are in memory, by their paths in the archive. */
  async ofFiles(files: Map<string, Buffer>): Promise<ScanReport> {
    const folder = { root: "", files: [...files.keys()], links: [], gaps: [] };
    return this.of((await packFolder(folder, (path) => files.get(path) ?? Buffer.alloc(0))).archive);
  }
}
