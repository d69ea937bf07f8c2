// The stage: its pictures, its captions, and its nodes.

import type { Caption, ReaderNode, WindowContent } from "#core";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { cssColour, overlap, placed } from "../dom.ts";
import type { Link } from "../link.ts";
import { nodeView } from "../nodes.tsx";
import type { Pointers } from "./pointers.ts";
import type { Surfaces } from "./surfaces.ts";

interface Props {
  content: WindowContent;
  nodes: ReaderNode[];
  /** It changes with the clock, and the other nodes do not. */
  topLine: ReaderNode | undefined;
  link: Link;
  surfaces: Surfaces;
  pointers: Pointers;
}

const takeFocus = (element: HTMLElement | null): void => element?.focus({ preventScroll: true });

export function StageView({ content, nodes, topLine, link, surfaces, pointers }: Props): VNode {
  const press = (id: string, click: Event): void => {
    if (!pointers.repeats(click)) link.press(id);
  };
  const view = (node: ReaderNode): VNode[] => {
    const board = node.role === "cell" && surfaces.window;
    const area = board ? overlap(node.area, board, 1) : node.area;
    // The arrows move among the cells.
    return nodeView({ node, style: area && placed(area), press, tabbed: node.role !== "cell" });
  };
  const [before, after] = useMemo(() => {
    const at = nodes.findIndex(({ id }) => id === topLine?.id);
    return [nodes.slice(0, Math.max(at, 0)), nodes.slice(at + 1)].map((some) => (
      <div>{some.flatMap(view)}</div>
    ));
  }, [nodes]);
  const keys = useMemo(() => link.say("shell_board_keys"), [content.language]);
  return (
    <main class="stage" data-screen={content.screen} ref={pointers.attach}>
      <h1 class="unseen">{document.title}</h1>
      <div class="surfaces" aria-hidden="true" ref={surfaces.attach} />
      {before}
      {topLine && view(topLine)}
      {after}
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
