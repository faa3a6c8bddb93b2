// What the system says that a process and its descendants have used.
// Not pidusage: it tells neither the peak size nor anything of descendants.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { quietly } from "../../errors";

/** Processor time, and the peak resident size. */
export interface Sample {
  readonly seconds: number;
  readonly megabytes: number | undefined;
  /** Whether any thread is running, or is only kept from it by the system. */
  readonly isAwake: boolean;
}

/** The sample of one process, and its share of the memory that is in use now. */
type Process = Sample & { readonly share: () => number };

const TICKS_A_SECOND = 100;
const HAS_PROC = existsSync("/proc/self/stat");
// Starting ps takes as long as many rows do.
const SAMPLE_MS = HAS_PROC ? 5 : 200;

/** Follows the leader of a process group. Once that has ended, the last sample stands. */
export class Meter {
  private sample: Sample = { seconds: 0, megabytes: undefined, isAwake: true };
  private due: number = HAS_PROC ? 0 : performance.now() + SAMPLE_MS;
  // A descendant is followed also after its parent has ended.
  private readonly family: Set<string> = new Set();

  constructor(private readonly pid: number) {}

  read(): Sample {
    if (performance.now() < this.due) return this.sample;
    const found = HAS_PROC ? fromProc(this.family.add(`${this.pid}`)) : fromPs(this.pid);
    const together = found.length > 1 ? sum(found.map(({ share }) => share())) : 0;
    const peaks = [this.sample, ...found].map(({ megabytes = 0 }) => megabytes);
    this.due = performance.now() + SAMPLE_MS;
    return (this.sample = {
      seconds: Math.max(sum(found.map(({ seconds }) => seconds)), this.sample.seconds),
      megabytes: Math.max(together, ...peaks) || undefined,
      isAwake: found.some(({ isAwake }) => isAwake),
    });
  }

  /** Once the process has exited, its id may belong to another. */
  stop(): void {
    this.due = Infinity;
  }
}

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

// Samples the family, adds the children found, and drops whoever has gone. Any may end mid-read.
function fromProc(family: Set<string>): Process[] {
  const found: Process[] = [];
  for (const pid of family) {
    const read = (file: string): string =>
      quietly(() => readFileSync(`/proc/${pid}/${file}`, "latin1")) ?? "";
    const size = (file: string, field: RegExp): number =>
      Number(field.exec(read(file))?.[1] ?? 0) / 1024;
    // Each thread has its own state, and its own list of children.
    const threads = quietly(() => readdirSync(`/proc/${pid}/task`)) ?? [];
    const ofThreads = (file: string): string =>
      threads.map((id) => read(`task/${id}/${file}`)).join(" ");
    if (threads.length === 0) family.delete(pid);
    for (const child of ofThreads("children").match(/\d+/g) ?? []) family.add(child);
    // After the name: its own time in user and kernel mode, and that of the children that it has reaped.
    const times = read("stat").replace(/^.*\)/s, "").split(" ").slice(12, 16);
    found.push({
      seconds: sum(times.map(Number)) / TICKS_A_SECOND,
      megabytes: size("status", /VmHWM:\s*(\d+)/),
      isAwake: /\) [RD] /.test(ofThreads("stat")),
      share: () => size("smaps_rollup", /^Pss:\s*(\d+)/m),
    });
  }
  return found;
}

/** The processes of a group, where there is no /proc. */
export function fromPs(group: number): Process[] {
  const flags = ["-A", "-o", "pgid=", "-o", "rss=", "-o", "time=", "-o", "stat="];
  const { stdout } = spawnSync("/bin/ps", flags, { encoding: "latin1" });
  return [...(stdout ?? "").matchAll(/^ *(\d+) +(\d+) +([\d:.]+) +(.)/gm)]
    .filter(([, found]) => Number(found) === group)
    .map(([, , kilobytes, time, state]) => ({
      seconds: time.split(":").reduce((sum, part) => 60 * sum + Number(part), 0),
      megabytes: Number(kilobytes) / 1024,
      isAwake: "RDU".includes(state),
      share: () => Number(kilobytes) / 1024,
    }));
}
