// What the benchmarks share.

export const PEER = "/benches/peers/iro.html";

export function median(values) {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}

export function mean(values) {
  return values.reduce((sum, value) => sum + value) / values.length;
}

export function milliseconds(value) {
  return `${value.toFixed(value < 10 ? 1 : 0)} ms`;
}

/** The median of each contender's results, which take turns so that drift favors none. */
export async function inTurns(rounds, contenders) {
  const results = contenders.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, contender] of contenders.entries()) results[at].push(await contender());
  }
  return results.map(median);
}

export function randomHexes(count) {
  return Array.from({ length: count }, () => `#${Math.floor(Math.random() * 2 ** 24).toString(16).padStart(6, "0")}`);
}

/** Starts to time the page from its next event of this type, until `selector` matches and that is painted. */
export async function stopwatch(page, event, selector) {
  await page.evaluate(([event, selector]) => {
    window.stopwatch = new Promise((resolve) => {
      const start = ({ timeStamp }) => {
        const check = () => (document.querySelector(selector) ? setTimeout(() => resolve(performance.now() - timeStamp)) : requestAnimationFrame(check));
        requestAnimationFrame(check);
      };
      addEventListener(event, start, { once: true, capture: true });
    });
  }, [event, selector]);
  return () => page.evaluate(() => window.stopwatch);
}

/** Runs `action`, and gives the longest task of the page's thread meanwhile, in milliseconds. */
export async function longestTask(page, action) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["toplevel", "__metadata"] });
  await action();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = traceEvents.filter(({ name, pid, tid }) => name === "ThreadControllerImpl::RunTask" && threads.some((thread) => thread.pid === pid && thread.tid === tid));
  if (!tasks.length) throw new Error("the trace has no tasks");
  return tasks.reduce((longest, { dur }) => Math.max(longest, dur ?? 0), 0) / 1000;
}

/** Gives a function that reads how many milliseconds of CPU time the page's thread has used. */
export async function busyClock(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value * 1000;
}
