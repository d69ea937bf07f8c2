// A group of rows, with one view for each kind of row.

import type { Fact, Item, PageRow, RowGroup } from "#core";
import type { VNode } from "preact";
import type { Link } from "../link.ts";
import { Button, Choice, Field, IconButton, Slider, Switch } from "./controls.tsx";
import { Figure } from "./picture.tsx";

interface Props {
  row: PageRow;
  link: Link;
  /** Whether it lies straight on the background. */
  plain: boolean;
  /** The nearest heading above it. */
  heading: string;
}

/** The control that tells a row from the others, if it has one. */
export function firstItem(row: PageRow): Item | undefined {
  if ("item" in row) return row.item;
  return "items" in row ? row.items[0] : "options" in row ? row.options[0] : undefined;
}

export function groupView({ ground, heading, rows }: RowGroup, title: string, link: Link): VNode {
  const plain = ground !== "card";
  return (
    <section>
      {heading && <h2>{heading}</h2>}
      <div class={plain ? "plain" : "card"}>
        {rows.map((row, index) => (
          <Row
            key={`${row.kind} ${firstItem(row)?.id ?? index}`}
            {...{ row, link, plain }}
            heading={heading ?? title}
          />
        ))}
      </div>
    </section>
  );
}

function factView({ label, value }: Fact): VNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

function Row({ row, link, plain, heading }: Props): VNode {
  switch (row.kind) {
    case "paragraph":
      return <p class="row paragraph">{row.text}</p>;
    case "fact":
      return <dl class="row fact">{factView(row.fact)}</dl>;
    case "figures":
      return <dl class="row figures">{row.facts.map(factView)}</dl>;
    case "choice":
      return <Choice items={row.options} heading={heading} link={link} />;
    case "switch":
      return <Switch item={row.item} link={link} />;
    case "field":
      return <Field {...row} link={link} />;
    case "slider":
      return <Slider {...row} link={link} />;
    case "picture":
      return <Figure {...row} link={link} />;
    case "button":
      return (
        <div class={`row single ${row.item.tone}`}>
          <Button item={row.item} link={link} standing={plain} />
          {row.accessory && <IconButton item={row.accessory} link={link} />}
        </div>
      );
    case "buttons":
      return (
        <div class="row buttons">
          {row.items.map((item) => (
            <Button key={item.id} {...{ item, link }} standing />
          ))}
        </div>
      );
  }
}
