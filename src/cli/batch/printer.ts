// Handing output to the system takes about a seventh of a large job, so it overlaps the rest.
import { existsSync, statSync } from "node:fs";
import { isOutputAmongNotices, print, printInBackground } from "../terminal";

// With much less, waking the other thread costs all that it saves.
const BLOCK_BYTES = 2 ** 21;

/** Takes whole lines. The caller may reuse their bytes once `print` has settled. */
interface Printer {
  print(lines: Buffer): Promise<void>;
  /** Settles once everything is written. */
  flush(): Promise<void>;
}

/** Output is held back only for a file on disk. Whoever feeds a pipe may be waiting for it. */
export function printerFor(file: string): Printer {
  const isOnDisk = file !== "-" && existsSync(file) && statSync(file).isFile();
  return isOnDisk && !isOutputAmongNotices() ? new BlockPrinter() : { print, async flush() {} };
}

// It fills one block while the other is written.
class BlockPrinter implements Printer {
  private block: Buffer = Buffer.allocUnsafe(BLOCK_BYTES);
  private other: Buffer = Buffer.allocUnsafe(BLOCK_BYTES);
  private size: number = 0;
  private writing: Promise<void> | undefined;

  async print(lines: Buffer): Promise<void> {
    if (lines.length > BLOCK_BYTES) return this.flush().then(() => printInBackground(lines));
    if (this.size + lines.length > BLOCK_BYTES) await this.send();
    this.size += lines.copy(this.block, this.size);
  }

  async flush(): Promise<void> {
    await this.send();
    await this.writing;
  }

  private async send(): Promise<void> {
    await this.writing;
    this.writing = printInBackground(this.block.subarray(0, this.size));
    [this.block, this.other] = [this.other, this.block];
    this.size = 0;
  }
}
