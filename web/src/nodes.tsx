// The parts of a picture as clear elements over it, for screen readers and the keyboard.

import type { ReaderNode } from "#core";
import type { VNode } from "preact";

interface Props {
  node: ReaderNode;
  /** Where it lies, or nothing if it is out of sight. */
  style: Record<string, string> | undefined;
  press: (id: string, click: MouseEvent) => void;
  /** Whether Tab stops at it. */
  tabbed: boolean;
}

export function nodeView({ node, style, press, tabbed }: Props): VNode[] {
  const { id, role, label, enabled, on, actions } = node;
  const shared = {
    "data-id": id,
    class: style ? (role === "cell" ? "node cell" : "node") : "unseen",
    style,
  };
  if (role === "text") {
    return [
      <p key={id} {...shared}>
        {label}
      </p>,
    ];
  }
  // A page has no menu of actions, so they follow as buttons. Of the cells, only chosen ones' do.
  const offered = role === "cell" && !on ? [] : actions;
  return [
    <button
      key={id}
      {...shared}
      tabIndex={tabbed ? 0 : -1}
      aria-label={label}
      aria-pressed={role === "toggle" ? on : undefined}
      aria-current={role !== "toggle" && on ? true : undefined}
      aria-disabled={enabled ? undefined : true}
      onClick={(click) => press(id, click)}
    />,
    ...offered.map((action) => (
      <button
        key={`${id} ${action.id}`}
        class="unseen"
        tabIndex={-1}
        data-action={action.id}
        onClick={(click) => press(action.id, click)}
      >
        {action.label}
      </button>
    )),
  ];
}
