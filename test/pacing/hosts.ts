/** Works on so many requests at once and queues the rest, as PHP does. `workers` may be a function of the time. */
export function workerPool(clock, workers) {
  const queue = [];
  let working = 0;
  function startWork() {
    while (queue.length > 0 && working < (workers.call?.(null, clock.outside) ?? workers)) {
      const [milliseconds, done] = queue.shift();
      working++;
      clock.at(clock.outside + milliseconds, () => {
        working--;
        done();
        startWork();
      });
    }
  }
  return (milliseconds, done) => startWork(queue.push([milliseconds, done]));
}

/** Takes every request at once, and shares its cores among them. Nothing queues, yet all gets slower. */
export function sharedCores(clock, cores) {
  let jobs = [];
  let since = 0;
  let cancel = () => {};
  const speed = () => Math.min(1, cores / jobs.length);
  function advance(added = []) {
    cancel();
    const progress = (clock.outside - since) * speed();
    for (const job of jobs) job.left -= progress;
    for (const job of jobs) if (job.left < 1e-6) job.done();
    jobs = [...jobs.filter(({ left }) => left >= 1e-6), ...added];
    since = clock.outside;
    if (jobs.length > 0) cancel = clock.at(since + Math.min(...jobs.map(({ left }) => left)) / speed(), advance);
  }
  return (left, done) => advance([{ left, done }]);
}
