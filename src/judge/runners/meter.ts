// What the system says that a process and its descendants have used.
// Not pidusage: it tells neither the peak size nor anything of descendants.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** Processor time, and the peak resident size of the largest process. */
export interface Sample {
  readonly seconds: number;
  readonly megabytes: number | undefined;
}

const TICKS_A_SECOND = 100;
const HAS_PROC = existsSync("/proc/self/stat");
// Starting ps takes as long as many rows do.
const SAMPLE_MS = HAS_PROC ? 5 : 200;

/** Follows the leader of a process group. Once that has ended, the last sample stands. */
export class Meter {
  private sample: Sample = { seconds: 0, megabytes: undefined };
  private due: number = HAS_PROC ? 0 : performance.now() + SAMPLE_MS;

  constructor(private readonly pid: number) {}

  read(): Sample {
    if (performance.now() < this.due) return this.sample;
    let seconds = 0;
    let { megabytes } = this.sample;
    for (const found of HAS_PROC ? fromProc(this.pid) : fromPs(this.pid)) {
      seconds += found.seconds;
      if (found.megabytes) megabytes = Math.max(megabytes ?? 0, found.megabytes);
    }
    this.due = performance.now() + SAMPLE_MS;
    return (this.sample = { seconds: Math.max(seconds, this.sample.seconds), megabytes });
  }

  /** Once the process has exited, its id may belong to another. */
  stop(): void {
    this.due = Infinity;
  }
}

function fromProc(pid: number): Sample[] {
  function read(file: string): string {
    try {
      return readFileSync(`/proc/${pid}/${file}`, "latin1");
    } catch {
      return "";
    }
  }
  const stat = read("stat");
  // After the name: its own time in user and kernel mode, and that of the children that it has reaped.
  const times = stat.slice(stat.lastIndexOf(")")).split(" ").slice(12, 16);
  const own = {
    seconds: times.reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS_A_SECOND,
    megabytes: Number(/VmHWM:\s*(\d+)/.exec(read("status"))?.[1] ?? 0) / 1024,
  };
  const children = read(`task/${pid}/children`).match(/\d+/g) ?? [];
  return [own, ...children.flatMap((child) => fromProc(Number(child)))];
}

/** The processes of a group, where there is no /proc. */
export function fromPs(group: number): Sample[] {
  const flags = ["-A", "-o", "pgid=", "-o", "rss=", "-o", "time="];
  const { stdout } = spawnSync("/bin/ps", flags, { encoding: "latin1" });
  return [...(stdout ?? "").matchAll(/^ *(\d+) +(\d+) +([\d:.]+)/gm)]
    .filter(([, found]) => Number(found) === group)
    .map(([, , kilobytes, time]) => ({
      seconds: time.split(":").reduce((sum, part) => 60 * sum + Number(part), 0),
      megabytes: Number(kilobytes) / 1024,
    }));
}
