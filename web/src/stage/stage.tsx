// The stage: a canvas, its captions, and its nodes.

import type { Caption, ReaderNode, WindowContent } from "#core";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { cssColour, overlap, placed } from "../dom.ts";
import type { Link } from "../link.ts";
import { nodeView } from "../nodes.tsx";
import type { Canvas } from "./canvas.ts";
import type { Pointers } from "./pointers.ts";

interface Props {
  content: WindowContent;
  nodes: ReaderNode[];
  link: Link;
  canvas: Canvas;
  pointers: Pointers;
}

const takeFocus = (element: HTMLElement | null): void => element?.focus({ preventScroll: true });

export function StageView({ content, nodes, link, canvas, pointers }: Props): VNode {
  const described = useMemo(() => {
    const board = canvas.window;
    const press = (id: string, click: Event): void => {
      if (!pointers.repeats(click)) link.press(id);
    };
    const views = nodes.flatMap((node) => {
      const area = node.role === "cell" && board ? overlap(node.area, board, 1) : node.area;
      // The arrows move among the cells.
      return nodeView({ node, style: area && placed(area), press, tabbed: node.role !== "cell" });
    });
    return <div>{views}</div>;
  }, [nodes]);
  const keys = useMemo(() => link.say("shell_board_keys"), [content.language]);
  return (
    <main class="stage" data-screen={content.screen} ref={pointers.attach}>
      <h1 class="unseen">{document.title}</h1>
      <canvas aria-hidden="true" ref={canvas.attach} />
      {described}
      <div>{[content.warning, content.panel].map((it) => it && captionView(it))}</div>
      <div class="unseen" role="application" tabIndex={0} aria-label={keys} ref={takeFocus} />
    </main>
  );
}

function captionView({ area, title, body, size, title_colour, body_colour }: Caption): VNode {
  const style = { ...placed(area), fontSize: `${size}px`, color: cssColour(body_colour) };
  return (
    <div key={title + body} class="caption" tabIndex={0} style={style}>
      {title && <h2 style={{ color: cssColour(title_colour) }}>{title}</h2>}
      <p>{body}</p>
    </div>
  );
}
