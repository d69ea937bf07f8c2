// A strip of a pane at rest. It is painted again only when something in it has changed.

import { overlap, placed } from "../dom.ts";
import { paintOn, type Layered } from "./layered.ts";

const frameOf = ({ pictures, ratio }: Layered): string =>
  JSON.stringify([ratio, pictures.map(({ placement }) => placement)]);

export class Strip {
  /** It has no pixels until a picture reaches it. */
  readonly canvas = Object.assign(document.createElement("canvas"), {
    className: "strip",
    width: 0,
  });
  private painted: Layered | undefined;

  constructor() {
    // Chrome drops a canvas's pixels when a phone is short of memory.
    this.canvas.addEventListener("contextrestored", () => this.painted && this.paint(this.painted));
  }

  /** `top` is how far down its pane it lies. */
  show(wanted: Layered, top: number): void {
    if (this.differs(wanted)) {
      Object.assign(this.canvas.style, placed({ ...wanted.area, x: 0, y: top }));
      this.paint(wanted);
    } else if (this.painted) this.painted = wanted;
  }

  private differs(wanted: Layered): boolean {
    if (this.painted && frameOf(this.painted) !== frameOf(wanted)) return true;
    return wanted.pictures.some(({ painting, placement }, at) => {
      const was = this.painted?.pictures[at]?.painting;
      const changes = was === painting ? [] : painting.changesSince(was?.picture, placement);
      return changes.some((changed) => overlap(changed, wanted.area));
    });
  }

  private paint(wanted: Layered): void {
    const context = this.canvas.getContext("2d");
    if (context) paintOn(context, wanted);
    this.painted = wanted;
  }
}
