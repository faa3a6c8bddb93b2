// Asks the system what processes have used: through /proc on Linux, and ps elsewhere.
// Not pidusage: it tells neither the peak size nor anything of descendants.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { quietly } from "../../errors";

/** What one process has used. */
export interface ProcessUsage {
  readonly seconds: number;
  /** Its peak resident size or, from ps, its present one. */
  readonly megabytes: number;
  readonly isAwake: boolean;
  /** Its share of the megabytes that are in use now. This is slow to find. */
  readonly share: () => number;
}

/** Whether the system has Linux's /proc. */
export const HAS_PROC: boolean = existsSync("/proc/self/stat");

const TICKS_A_SECOND = 100;

/** Measures a family of processes. It adds their children to `family`, and drops who has gone. */
export function fromProc(family: Set<number>): ProcessUsage[] {
  const found: ProcessUsage[] = [];
  // This loop also comes to the children that it adds.
  for (const pid of family) {
    // Each thread has its own state, and its own list of children.
    const threads = quietly(() => readdirSync(`/proc/${pid}/task`)) ?? [];
    if (threads.length === 0) family.delete(pid);
    for (const thread of threads) {
      for (const child of childrenOf(pid, thread)) family.add(child);
    }
    found.push({
      seconds: processorSeconds(pid),
      megabytes: megabytesIn(read(pid, "status"), "VmHWM"),
      isAwake: threads.some((thread) => isRunning(pid, thread)),
      share: () => megabytesIn(read(pid, "smaps_rollup"), "Pss"),
    });
  }
  return found;
}

// A process may end at any moment. Its files then read as empty.
function read(pid: number, file: string): string {
  return quietly(() => readFileSync(`/proc/${pid}/${file}`, "latin1")) ?? "";
}

function childrenOf(pid: number, thread: string): number[] {
  const ids = read(pid, `task/${thread}/children`).match(/\d+/g) ?? [];
  return ids.map(Number);
}

// The fields of a stat file after the program's name, which may hold spaces and brackets.
function statFields(pid: number, file: string): string[] {
  const text = read(pid, file);
  return text.slice(text.lastIndexOf(")") + 2).split(" ");
}

function isRunning(pid: number, thread: string): boolean {
  const [state] = statFields(pid, `task/${thread}/stat`);
  return state === "R" || state === "D";
}

// Its own time in user and kernel mode, and that of the children that it has reaped.
function processorSeconds(pid: number): number {
  const times = statFields(pid, "stat").slice(11, 15);
  return times.reduce((total, ticks) => total + Number(ticks), 0) / TICKS_A_SECOND;
}

function megabytesIn(text: string, field: string): number {
  const kilobytes = new RegExp(`^${field}:\\s*(\\d+)`, "m").exec(text)?.[1];
  return Number(kilobytes ?? 0) / 1024;
}

/** Measures the processes of a group, where there is no /proc. */
export function fromPs(group: number): ProcessUsage[] {
  const flags = ["-A", "-o", "pgid=", "-o", "rss=", "-o", "time=", "-o", "stat="];
  const { stdout } = spawnSync("/bin/ps", flags, { encoding: "latin1" });
  const found: ProcessUsage[] = [];
  for (const line of (stdout ?? "").split("\n")) {
    const [itsGroup, kilobytes, time, state] = line.trim().split(/ +/);
    if (Number(itsGroup) !== group) continue;
    const megabytes = Number(kilobytes) / 1024;
    found.push({
      seconds: secondsOf(time),
      megabytes,
      isAwake: /^[RDU]/.test(state),
      share: () => megabytes,
    });
  }
  return found;
}

// From a time such as 1:02.50 or 00:01:02.
function secondsOf(time: string): number {
  return time.split(":").reduce((total, part) => 60 * total + Number(part), 0);
}
