// The stage's pictures, each on a canvas of its own, so that a change to one repaints no other.

import type { Area, Placement, Surface, SurfaceId } from "#core";
import { Painting } from "../paint/painting.ts";
import { Pane } from "./pane.ts";

const AS_IS: Placement = { x: 0, y: 0, scale: 1 };

export class Surfaces {
  private host: HTMLElement | null = null;
  private shown: Surface[] = [];
  private readonly paintings = new Map<SurfaceId, Painting>();
  /** One whose surface has gone is only hidden, since most come back after a gesture. */
  private readonly panes = new Map<SurfaceId, Pane>();
  private camera = AS_IS;

  readonly attach = (host: HTMLElement | null): void => {
    this.host = host;
    for (const pane of this.panes.values()) pane.release();
    this.panes.clear();
  };

  /** Where the board shows. */
  get window(): Area | undefined {
    return this.shown.find(({ id }) => id === "board")?.area;
  }

  /** The core marks the window's edges exactly while the camera rests. */
  get resting(): boolean {
    return this.shown.some(({ id }) => id === "edges");
  }

  take(surfaces: Surface[]): void {
    this.shown = surfaces;
    for (const { id, picture } of surfaces) {
      if (picture) this.paintings.set(id, new Painting(picture));
    }
  }

  /** Says whether the camera moved. */
  place(camera: Placement): boolean {
    const { x, y, scale } = this.camera;
    this.camera = camera;
    return camera.x !== x || camera.y !== y || camera.scale !== scale;
  }

  draw(): void {
    if (!this.host) return;
    for (const [depth, { id, area, follows_camera }] of this.shown.entries()) {
      const [pane, painting] = [this.panes.get(id) ?? this.add(id), this.paintings.get(id)];
      const placement = follows_camera ? this.camera : AS_IS;
      if (painting) pane.draw(painting, area, placement, follows_camera && !this.resting);
      pane.frame.style.zIndex = String(depth);
    }
    for (const [id, { frame }] of this.panes) {
      frame.toggleAttribute("hidden", !this.shown.some((surface) => surface.id === id));
    }
  }

  private add(id: SurfaceId): Pane {
    const pane = new Pane();
    pane.frame.dataset.surface = id;
    this.panes.set(id, pane);
    this.host?.append(pane.frame);
    return pane;
  }
}
