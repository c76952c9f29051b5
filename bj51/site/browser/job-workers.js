// Runs pickled jobs in workers of their own, so that no click waits for one.

const MOST_WORKERS = 2; // each takes about 100 MB
// Only ending a worker stops its job, and a new one takes seconds to start. So a job may first run on a little.
const PATIENCE_MS = 1500;

// `tell` has progress(number, progress), end(number, outcome) and lose(number).
export function jobWorkers(python, packs, tell) {
  const waiting = new Map(); // pickled work, by its job's number
  const workers = new Set();

  function newWorker() {
    const worker = { thread: new Worker(new URL("job-worker.js", import.meta.url), { type: "module" }), job: null };
    worker.thread.onmessage = ({ data }) => hear(worker, data);
    worker.thread.onerror = (event) => {
      event.preventDefault();
      hear(worker, { lost: true });
    };
    workers.add(worker);
    return worker;
  }

  function hear(worker, { started, progress, outcome, lost }) {
    const { job } = worker;
    if (!job || !workers.has(worker)) return;
    if (started) {
      job.started = true;
      if (job.stopped) endSoon(worker);
    } else if (progress) {
      tell.progress(job.number, progress);
    } else {
      worker.job = null;
      if (lost) end(worker);
      if (lost) tell.lose(job.number);
      else tell.end(job.number, outcome);
      assign();
    }
  }

  function end(worker) {
    worker.thread.terminate();
    workers.delete(worker);
  }

  function endSoon(worker) {
    const { job } = worker;
    setTimeout(() => {
      if (worker.job !== job) return;
      end(worker);
      assign();
    }, PATIENCE_MS);
  }

  function assign() {
    for (const [number, pickled] of waiting) {
      const idle = [...workers].find(({ job }) => !job);
      const soonFree = [...workers].some(({ job }) => job?.stopped || job?.started === false);
      if (!idle && (soonFree || workers.size === MOST_WORKERS)) return;
      const worker = idle ?? newWorker();
      waiting.delete(number);
      worker.job = { number, started: false, stopped: false };
      worker.thread.postMessage({ python, packs, pickled });
    }
  }

  return {
    start(number, pickled) {
      waiting.set(number, pickled);
      assign();
    },
    stop(number) {
      waiting.delete(number);
      const worker = [...workers].find(({ job }) => job?.number === number);
      if (!worker) return;
      worker.job.stopped = true;
      if (worker.job.started) endSoon(worker);
    },
  };
}
