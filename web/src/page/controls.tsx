// The controls that rows are made of.

import type { FieldKind, Input, Item } from "#core";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useReducer, useRef } from "preact/hooks";
import type { Link } from "../link.ts";
import { PictureView } from "./picture.tsx";

interface Props {
  item: Item;
  link: Link;
}

function Face({ item }: { item: Item }): VNode {
  return (
    <>
      {item.icon && <PictureView picture={item.icon} />}
      <span class="words">
        <span>{item.label} </span>
        {item.detail && <span class="detail">{item.detail}</span>}
      </span>
    </>
  );
}

/** A disabled button would lose the focus, so it only says that it is, and the core ignores it. */
function pressable({ item, link }: Props) {
  return {
    "data-id": item.id,
    "aria-label": item.spoken || item.label,
    "aria-disabled": item.enabled ? undefined : true,
    onClick: (click: MouseEvent) => link.press(item.id, click),
  };
}

/** `standing` is a button with a shape of its own. Any other is a line of a card. */
export function Button(props: Props & { standing: boolean }): VNode {
  const { tone, on } = props.item;
  const shape = props.standing || tone === "primary" ? "button" : "line";
  return (
    <button class={`${shape} ${tone}`} aria-current={on || undefined} {...pressable(props)}>
      <Face item={props.item} />
    </button>
  );
}

export function IconButton(props: Props): VNode {
  const { icon, label } = props.item;
  return (
    <button class="icon" title={label} {...pressable(props)}>
      {icon ? <PictureView picture={icon} /> : label}
    </button>
  );
}

export function Switch(props: Props): VNode {
  return (
    <button class="row line" role="switch" aria-checked={props.item.on} {...pressable(props)}>
      <Face item={props.item} />
      <span class="switch" />
    </button>
  );
}

export function Choice(props: { items: Item[]; heading: string; link: Link }): VNode {
  const name = useId();
  // The browser moves its mark at once. Rendering again puts it back until the core agrees.
  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  const choose = (item: Item, click: MouseEvent): void => {
    props.link.press(item.id, click);
    renderAgain(undefined);
  };
  const option = (item: Item): VNode => (
    <label key={item.id}>
      <input
        type="radio"
        name={name}
        data-id={item.id}
        aria-label={item.spoken || item.label}
        checked={item.on}
        disabled={!item.enabled}
        onClick={(click) => choose(item, click)}
      />
      <Face item={item} />
    </label>
  );
  return (
    <div class="row choice" role="radiogroup" aria-label={props.heading}>
      {props.items.map(option)}
    </div>
  );
}

/**
 * An input that the player may be ahead of the core in. The core's value replaces the player's
 * only if it is not the echo of something that the player entered.
 */
function useEditing({ item, link }: Props, value: string, input: (text: string) => Input) {
  const ref = useRef<HTMLInputElement>(null);
  const sent = useRef<string[]>([]);
  useLayoutEffect(() => {
    const echo = sent.current.indexOf(value);
    sent.current = echo < 0 ? [] : sent.current.slice(echo + 1);
    if (echo < 0 && ref.current) ref.current.value = value;
  }, [value]);
  const onInput = (): void => {
    const text = ref.current?.value ?? "";
    sent.current.push(text);
    link.send(input(text));
  };
  return { ref, onInput, "data-id": item.id };
}

export function Field(props: Props & { text: string; purpose: FieldKind }): VNode {
  const { item, link, text, purpose } = props;
  const submit = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && !event.isComposing) link.press(item.id);
  };
  return (
    <label class={`row field ${purpose}`}>
      <span class="detail">{item.label}</span>
      <input
        type="text"
        autocomplete="off"
        autocapitalize={purpose === "code" ? "characters" : "off"}
        spellcheck={false}
        enterKeyHint="go"
        onKeyDown={submit}
        {...useEditing(props, text, (text) => ({ kind: "edit", control: item.id, text }))}
      />
    </label>
  );
}

export function Slider(props: Props & { value: number; maximum: number; words: string }): VNode {
  const { item, value, maximum, words } = props;
  const slide = (to: string): Input => ({ kind: "slide", control: item.id, value: Number(to) });
  return (
    <label class="row slider">
      <span>{item.label}</span>
      <span class="detail">{words}</span>
      <input
        type="range"
        max={maximum}
        disabled={!item.enabled}
        aria-label={item.label}
        aria-valuetext={words}
        {...useEditing(props, String(value), slide)}
      />
    </label>
  );
}
