// The stage's pictures in panes, so that a change in one repaints no other.

import type { Area, Placement, Surface, SurfaceId } from "#core";
import { Painting } from "../paint/painting.ts";
import { Pane } from "./pane.ts";

const AS_IS: Placement = { x: 0, y: 0, scale: 1 };

/** The pane that each surface is painted in. The ripple changes in every frame, so it has its own. */
const PANES: Record<SurfaceId, SurfaceId> = {
  board: "board",
  veil: "board",
  edges: "board",
  glow: "glow",
  top_line: "top_line",
  controls: "controls",
};

export class Surfaces {
  private host: HTMLElement | null = null;
  private shown: Surface[] = [];
  private readonly paintings = new Map<SurfaceId, Painting>();
  private readonly panes = new Map<SurfaceId, Pane>();
  private camera = AS_IS;

  readonly attach = (host: HTMLElement | null): void => {
    this.host = host;
    for (const pane of this.panes.values()) pane.clear();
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
    const moved = camera.x !== x || camera.y !== y || camera.scale !== scale;
    if (moved) this.camera = camera;
    return moved;
  }

  draw(): void {
    if (!this.host) return;
    for (const [depth, { id, area, follows_camera }] of this.shown.entries()) {
      if (PANES[id] !== id) continue;
      const pictures = this.shown.flatMap((surface) => {
        const painting = PANES[surface.id] === id && this.paintings.get(surface.id);
        const placement = surface.follows_camera ? this.camera : AS_IS;
        return painting ? [{ painting, placement }] : [];
      });
      const pane = this.panes.get(id) ?? this.add(id);
      pane.frame.style.zIndex = String(depth);
      pane.draw(pictures, area, follows_camera && !this.resting);
    }
    for (const [id, pane] of this.panes) {
      if (!this.shown.some((surface) => surface.id === id)) pane.clear();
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
