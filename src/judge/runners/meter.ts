// Adds up what a process and its descendants have used.
import { fromProc, fromPs, HAS_PROC, type ProcessUsage } from "./processes";

/** Processor time, and the peak resident size. */
export interface Sample {
  readonly seconds: number;
  readonly megabytes: number | undefined;
  /** Whether any thread is running, or is only kept from it by the system. */
  readonly isAwake: boolean;
}

// Starting ps takes as long as many rows do.
const SAMPLE_MS = HAS_PROC ? 5 : 200;

/** Follows the leader of a process group. Once that has ended, the last sample stands. */
export class Meter {
  private sample: Sample = { seconds: 0, megabytes: undefined, isAwake: true };
  private due: number = HAS_PROC ? 0 : performance.now() + SAMPLE_MS;
  // A descendant is followed also after its parent has ended.
  private readonly family: Set<number> = new Set();

  constructor(private readonly pid: number) {}

  read(): Sample {
    if (performance.now() < this.due) return this.sample;

    const processes = this.findProcesses();
    // Neither figure may fall when a process ends.
    const seconds = Math.max(this.sample.seconds, totalSeconds(processes));
    const megabytes = Math.max(this.sample.megabytes ?? 0, peakMegabytes(processes));
    this.sample = {
      seconds,
      megabytes: megabytes > 0 ? megabytes : undefined,
      isAwake: processes.some(({ isAwake }) => isAwake),
    };
    this.due = performance.now() + SAMPLE_MS;
    return this.sample;
  }

  /** Once the process has exited, its id may belong to another. */
  stop(): void {
    this.due = Infinity;
  }

  private findProcesses(): ProcessUsage[] {
    if (!HAS_PROC) return fromPs(this.pid);
    this.family.add(this.pid);
    return fromProc(this.family);
  }
}

function totalSeconds(processes: ProcessUsage[]): number {
  return processes.reduce((total, { seconds }) => total + seconds, 0);
}

// Their peaks may lie at different times, so only what they use now can be added up.
function peakMegabytes(processes: ProcessUsage[]): number {
  const highestPeak = Math.max(0, ...processes.map(({ megabytes }) => megabytes));
  if (processes.length <= 1) return highestPeak;
  const together = processes.reduce((total, { share }) => total + share(), 0);
  return Math.max(highestPeak, together);
}
