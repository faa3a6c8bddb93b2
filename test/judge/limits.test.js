import { spawn } from "node:child_process";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { watch } from "../../src/judge/runners/limits";
import { Meter } from "../../src/judge/runners/meter";
import { fromPs } from "../../src/judge/runners/processes";
import { needPosix } from "../support/judge.js";

afterEach(() => vi.useRealTimers());

/**
 * Watches work that takes `seconds` by a fake clock, and has a `share` of the processor, or sleeps.
 */
async function watched(seconds, share, megabytesAt = () => 1) {
  vi.useFakeTimers();
  const start = performance.now();
  const clock = () => (performance.now() - start) / 1000;
  const work = new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  const isAwake = share !== "asleep";
  const sample = () =>
    share && { seconds: isAwake ? share * clock() : 0, megabytes: megabytesAt(clock()), isAwake };
  const ended = watch(work, { seconds: 1, megabytes: 100 }, sample).then(({ stop }) => [
    stop?.verdict,
    clock(),
  ]);
  await vi.runAllTimersAsync();
  return ended;
}

test.each([
  ["a quick input", 0.9, 1, undefined, 0.9],
  ["a slow one", 9, 1, "time-limit", 1],
  ["one on a busy machine", 9, 0.1, undefined, 9],
  ["a slow one on a busy machine", 99, 0.1, "time-limit", 10],
  ["one with four threads", 0.9, 4, undefined, 0.9],
  ["one that is starved", 99, 0.001, undefined, 99],
  ["a nap", 2, "asleep", undefined, 2],
  ["a long sleep", 99, "asleep", "time-limit", 3],
  ["a slow one with no samples", 9, undefined, "time-limit", 1],
])("%s", async (_, seconds, share, verdict, end) => {
  expect(await watched(seconds, share)).toEqual([verdict, expect.closeTo(end, 1)]);
});

test("memory that keeps growing is stopped", async () => {
  expect(await watched(0.9, 1, (clock) => 200 * clock)).toEqual([
    "memory-limit",
    expect.closeTo(0.5, 1),
  ]);
});

test("the time between Ctrl-Z and fg does not count", async () => {
  vi.useFakeTimers();
  const ended = watch(new Promise((resolve) => setTimeout(resolve, 500, "done")), {
    seconds: 1,
    megabytes: 1,
  });
  const now = performance.now.bind(performance);
  vi.spyOn(performance, "now").mockImplementation(() => now() + 60_000);
  await vi.runAllTimersAsync();
  expect((await ended).result).toBe("done");
});

test("the system tells the time and the memory of a process's child", async (context) => {
  needPosix(context);
  const script = "const held = Buffer.alloc(150e6, 1); for (;;) held[0]++;";
  const { pid } = spawn("sh", ["-c", '"$0" -e "$1"; :', process.execPath, script], {
    detached: true,
    stdio: "ignore",
  });
  onTestFinished(() => process.kill(-pid, "SIGKILL"));
  const meter = new Meter(pid);
  const isSeen = ({ seconds, megabytes }) => seconds > 0.2 && megabytes > 140 && megabytes < 300;
  await vi.waitUntil(() => isSeen(meter.read()), 60_000);
  await vi.waitUntil(() => fromPs(pid).some(isSeen), 60_000);
  expect(fromPs(pid).length).toBe(2);
});
