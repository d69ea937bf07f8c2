// A picture among a page's text: an icon, a thumbnail, a diagram or a chart.

import type { Picture, ReaderNode } from "#core";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Link } from "../link.ts";
import { nodeView } from "../nodes.tsx";
import { Painting } from "../paint/painting.ts";

function paint(canvas: HTMLCanvasElement, picture: Picture): void {
  const scale = canvas.clientWidth / picture.width;
  const area = { x: 0, y: 0, width: canvas.clientWidth, height: picture.height * scale };
  const ratio = devicePixelRatio;
  canvas.width = Math.round(area.width * ratio);
  canvas.height = Math.round(area.height * ratio);
  const context = canvas.getContext("2d");
  if (!context || !(scale > 0)) return;
  new Painting(picture).paint(context, { area, placement: { x: 0, y: 0, scale }, ratio });
}

export function PictureView({ picture }: { picture: Picture }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    // An observer reports once at the start too, before the page is drawn.
    const sizes = new ResizeObserver(() => paint(element, picture));
    sizes.observe(element);
    return () => sizes.disconnect();
  }, [picture]);
  const { width, height } = picture;
  const style = { width: `${width}px`, aspectRatio: `${width} / ${height}` };
  return <canvas class="picture" aria-hidden="true" style={style} ref={canvas} />;
}

interface FigureProps {
  picture: Picture;
  description: string;
  nodes: ReaderNode[];
  link: Link;
}

/** A row's picture, with its description and the parts that can be pressed. */
export function Figure({ picture, description, nodes, link }: FigureProps): VNode {
  const share = (length: number, whole: number): string => `${(100 * length) / whole}%`;
  const parts = nodes.flatMap((node) => {
    const { x, y, width, height } = node.area;
    const style = {
      left: share(x, picture.width),
      top: share(y, picture.height),
      width: share(width, picture.width),
      height: share(height, picture.height),
    };
    return nodeView({ node, style, press: (id, click) => link.press(id, click), tabbed: true });
  });
  const role = parts.length > 0 ? "group" : "img";
  return (
    <div class="row figure">
      <div role={description ? role : undefined} aria-label={description || undefined}>
        <PictureView picture={picture} />
        {parts}
      </div>
    </div>
  );
}
