// No wait on the browser is unbounded.

export const sleep = (ms: number): Promise<void> => new Promise((wake) => setTimeout(wake, ms));

/**
 * Rejects with a `TimeoutError` if `work` takes longer. The seconds are counted one by one, so that
 * the time for which a hidden page was frozen counts as only one of them.
 */
export function within<T>(seconds: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const count = setInterval(() => {
      if (--seconds > 0) return;
      clearInterval(count);
      reject(new DOMException("the browser does not answer", "TimeoutError"));
    }, 1000);
    void work.then(resolve, reject).finally(() => clearInterval(count));
  });
}
