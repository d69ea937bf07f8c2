// A page of rows, in the browser's own controls.

import type { Page, WindowContent } from "#core";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Link } from "../link.ts";
import { IconButton } from "./controls.tsx";
import { HomeScreenAdvice, InstallOffer } from "./installing.tsx";
import { PictureView } from "./picture.tsx";
import { firstItem, groupView } from "./rows.tsx";

/** Where the player was on a screen, to come back to. */
interface Place {
  screen: string;
  /** How the player got there, which decides the side that it slides in from. */
  arrival: "still" | "on" | "back";
  scroll: number;
  focus?: string | undefined;
}

/** The place on the present screen, and on each that lies under it. */
export class Places {
  private readonly stack: (Place | undefined)[] = [];

  /** After a swipe that the browser has animated, the page does not slide in again. */
  enter({ depth, screen }: WindowContent, swiped: boolean): Place {
    const [last, known] = [this.stack.length - 1, this.stack[depth]];
    const place: Place = known?.screen === screen ? known : { screen, arrival: "on", scroll: 0 };
    if (depth < last) place.arrival = "back";
    if (last < 0 || swiped) place.arrival = "still";
    this.stack.length = depth;
    this.stack.push(place);
    return place;
  }
}

interface Props {
  content: WindowContent;
  page: Page;
  place: Place;
  link: Link;
}

export function PageView({ content, page, place, link }: Props): VNode {
  const main = useRef<HTMLElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const noteScroll = (): void => {
    place.scroll = scroller.current?.scrollTop ?? 0;
    main.current?.toggleAttribute("data-scrolled", place.scroll > 0);
  };
  const noteFocus = ({ target }: Event): void => {
    place.focus = (target as HTMLElement).dataset.id;
  };
  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, place.scroll);
    const last = main.current?.querySelector(`[data-id="${CSS.escape(place.focus ?? "")}"]`);
    const name = main.current?.querySelector(".name input");
    const first = name ?? last ?? main.current?.querySelector("h1");
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
    if (name instanceof HTMLInputElement) name.select();
  }, []);

  const footers = page.groups.filter(({ ground }) => ground === "footer");
  const columns = [0, 1]
    .map((column) => page.groups.filter((it) => it.ground !== "footer" && it.column === column))
    .filter((groups) => groups.length > 0);
  // Under an emblem the title scrolls away. Otherwise it is a bar.
  const brief = page.busy || isBrief(page);
  const centred = page.emblem !== undefined || brief;
  const close = page.close && <IconButton item={page.close} link={link} />;
  const titles = (
    <div class="titles">
      <h1 tabIndex={-1}>{page.title}</h1>
      {page.subtitle && <p>{page.subtitle}</p>}
    </div>
  );
  const classes = [
    "page",
    place.arrival,
    columns.length > 1 && "wide",
    centred && "centred",
    brief && "brief",
  ];
  const home = content.screen === "start" && content.depth === 0;
  // Where there is no control to focus, the keyboard still has to scroll.
  const inert = columns.flat().every(({ rows }) => rows.every((row) => !firstItem(row)));
  return (
    <main
      class={classes.filter(Boolean).join(" ")}
      data-screen={content.screen}
      ref={main}
      onFocusIn={noteFocus}
    >
      {(close ?? !centred) && (
        <header class="bar">
          {close}
          {!centred && titles}
        </header>
      )}
      {page.warning && (
        <p class="warning" role="alert">
          {page.warning}
        </p>
      )}
      <div class="scroller" ref={scroller} onScroll={noteScroll} tabIndex={inert ? 0 : undefined}>
        {centred && (
          <header class="masthead">
            {page.busy && <div class="spinner" role="progressbar" aria-label={page.title} />}
            {page.emblem && <PictureView picture={page.emblem} />}
            {titles}
          </header>
        )}
        {home && <HomeScreenAdvice link={link} />}
        <div class="columns">
          {columns.map((groups) => (
            <div class="column">
              {groups.map((group) => groupView(group, page.title, link))}
              {home && groups === columns.at(-1) && <InstallOffer link={link} />}
            </div>
          ))}
        </div>
      </div>
      {footers.length > 0 && (
        <footer>{footers.map((it) => groupView(it, page.title, link))}</footer>
      )}
    </main>
  );
}

/** A message: words and their buttons, which stand in the middle of the screen. */
function isBrief({ groups }: Page): boolean {
  const kinds = groups.flatMap(({ rows }) => rows.map(({ kind }) => kind)).join(" ");
  return (
    groups.every(({ ground }) => ground === "plain") && /^(paragraph )+(buttons? ?)+$/.test(kinds)
  );
}
