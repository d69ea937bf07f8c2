// The stage's one canvas.

import type { Area, Placement, WindowContent } from "#core";
import { around, cssColour, overlap } from "../dom.ts";
import { difference } from "../paint/difference.ts";
import { Painting, pixelsOf } from "../paint/painting.ts";

interface Mounted {
  area: Area;
  followsCamera: boolean;
  painting: Painting | undefined;
}

const AS_IS: Placement = { x: 0, y: 0, scale: 1 };
const EVERYWHERE: Area = { x: 0, y: 0, width: 1e6, height: 1e6 };

function changes(camera: Placement, was?: Mounted, is?: Mounted): (Area | undefined)[] {
  if (!was?.painting || !is?.painting || JSON.stringify(was.area) !== JSON.stringify(is.area)) {
    return [was?.area, is?.area];
  }
  if (was.painting === is.painting) return [];
  const placement = is.followsCamera ? camera : AS_IS;
  const changed = difference(was.painting.picture, is.painting.picture, placement);
  return [changed && overlap(changed, is.area)];
}

export class Canvas {
  private context: CanvasRenderingContext2D | null = null;
  private surfaces = new Map<string, Mounted>();
  private background = "";
  private camera = AS_IS;
  /** While the camera moves, nothing is snapped to pixels: it would shiver. */
  private still = true;
  /** What has changed since the last paint. */
  private stale: Area[] = [];

  readonly attach = (canvas: HTMLCanvasElement | null): void => {
    this.context = canvas?.getContext("2d", { alpha: false }) ?? null;
    // Chrome drops a canvas's pixels when a phone is short of memory.
    canvas?.addEventListener("contextrestored", () => {
      this.spoil(EVERYWHERE);
      this.paint();
    });
    this.still = true;
    this.spoil(EVERYWHERE);
  };

  /** Where the board shows. */
  get window(): Area | undefined {
    return [...this.surfaces.values()].find((surface) => surface.followsCamera)?.area;
  }

  take({ surfaces, palette }: WindowContent): void {
    const before = this.surfaces;
    const mounted = surfaces.map(({ id, area, follows_camera, picture }): [string, Mounted] => {
      const painting = picture ? new Painting(picture) : before.get(id)?.painting;
      return [id, { area, followsCamera: follows_camera, painting }];
    });
    this.surfaces = new Map(mounted);
    for (const id of new Set([...before.keys(), ...this.surfaces.keys()])) {
      const areas = changes(this.camera, before.get(id), this.surfaces.get(id));
      for (const area of areas) this.spoil(area);
    }
    const background = cssColour(palette.background);
    if (background !== this.background) this.spoil(EVERYWHERE);
    this.background = background;
  }

  /** Says whether the camera moved. */
  place(camera: Placement): boolean {
    const { x, y, scale } = this.camera;
    const moved = camera.x !== x || camera.y !== y || camera.scale !== scale;
    this.camera = camera;
    this.still &&= !moved;
    if (moved) this.spoil(this.window);
    return moved;
  }

  sharpen(): void {
    if (this.still) return;
    this.still = true;
    this.spoil(this.window);
    this.paint();
  }

  paint(): void {
    const { context } = this;
    if (!context) return;
    const { canvas } = context;
    const bounds = canvas.getBoundingClientRect();
    const ratio = devicePixelRatio;
    const [width, height] = [Math.round(bounds.width * ratio), Math.round(bounds.height * ratio)];
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      this.spoil(EVERYWHERE);
    }

    for (const changed of this.stale.splice(0)) {
      const { left, top, right, bottom } = pixelsOf(changed, ratio);
      context.fillStyle = this.background;
      context.fillRect(left, top, right - left, bottom - top);
      for (const { area: all, followsCamera, painting } of this.surfaces.values()) {
        const [area, placement] = [overlap(all, changed), followsCamera ? this.camera : AS_IS];
        const still = this.still || !followsCamera;
        if (area) painting?.paint(context, { area, placement, ratio, still });
      }
    }
  }

  /** Areas that overlap become one, so that little is painted twice. */
  private spoil(area: Area | undefined): void {
    if (!area) return;
    const met = this.stale.filter((other) => overlap(other, area));
    this.stale = this.stale.filter((other) => !met.includes(other));
    this.stale.push(met.reduce(around, area));
  }
}
