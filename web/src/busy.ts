// Lists what the page is still doing in `<body data-busy>`, so that a test can wait for the end.

/** A `job` is one that the player waits for. */
type Reason = "saving" | "job" | "drawing" | "file" | "back";

const reasons = new Set<Reason>();

export const isBusy = (reason: Reason): boolean => reasons.has(reason);

export function setBusy(reason: Reason, on: boolean): void {
  if (on) reasons.add(reason);
  else reasons.delete(reason);
  const all = [...reasons].join(" ");
  if (document.body.dataset.busy !== all) document.body.dataset.busy = all;
}
