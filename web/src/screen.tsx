// Shows the core's updates, as a page or a stage, and keeps the appointments that they make.

import type { ReaderNode, Update, WindowContent } from "#core";
import { render } from "preact";
import { setBusy } from "./busy.ts";
import { element } from "./dom.ts";
import type { Link } from "./link.ts";
import { HomeScreenAdvice } from "./page/installing.tsx";
import { PageView, Places } from "./page/page.tsx";
import { QuestionView } from "./page/question.tsx";
import { Pointers } from "./stage/pointers.ts";
import { StageView } from "./stage/stage.tsx";
import { Surfaces } from "./stage/surfaces.ts";
import { askToKeepSaves, dressDocument, keepScreenOn } from "./system/chrome.ts";

/** How long the stage must be still before it is described to a screen reader. */
const REST_MS = 90;

export class Screen {
  private readonly surfaces = new Surfaces();
  private readonly places = new Places();
  private readonly pointers: Pointers;
  private content: WindowContent | undefined;
  private nodes: ReaderNode[] = [];
  private topLine: ReaderNode | undefined;
  /** Whether more than the clock has changed since the nodes were read. */
  private nodesAreStale = false;
  private moving = false;
  private swiped = false;
  private frame: number | undefined;
  private alarm: number | undefined;
  private rest: number | undefined;

  constructor(private readonly link: Link) {
    this.pointers = new Pointers(link, () => this.requestFrame());
    addEventListener("resize", () => this.requestFrame());
  }

  /** `swiped` says that the browser has animated the way here itself. */
  show({ content, camera, moving, wake_in_ms }: Update, swiped: boolean): void {
    clearTimeout(this.alarm);
    if (wake_in_ms !== undefined)
      this.alarm = window.setTimeout(() => this.link.tick(), wake_in_ms);
    [this.moving, this.swiped] = [moving, swiped];
    const moved = this.surfaces.place(camera);
    this.nodesAreStale ||= moved || (content !== undefined && !isClockTick(content));
    if (content) {
      if (content.page) [this.nodes, this.topLine] = [[], undefined];
      else askToKeepSaves();
      setBusy("job", content.page?.busy ?? false);
      this.content = content;
      this.surfaces.take(content.surfaces);
      dressDocument(content);
      keepScreenOn(content.keep_screen_on);
      this.render();
    }
    if (content || moved || moving) this.requestFrame();
  }

  private render(): void {
    const { content, link, surfaces, pointers, nodes, topLine } = this;
    if (!content || link.isStopped) return;
    const { depth, screen, page, question } = content;
    const place = this.places.enter(content, this.swiped);
    render(
      <>
        <div class="backdrop" inert={question !== undefined}>
          {page ? (
            <PageView key={`${depth} ${screen}`} {...{ content, page, place, link }} />
          ) : (
            <StageView {...{ content, link, surfaces, pointers, nodes, topLine }} />
          )}
          {!page && <HomeScreenAdvice link={link} overBoard />}
        </div>
        {question && <QuestionView key={question.title} page={question} link={link} />}
      </>,
      element("screen"),
    );
  }

  private requestFrame(): void {
    setBusy("drawing", true);
    clearTimeout(this.rest);
    this.frame ??= requestAnimationFrame(() => this.drawFrame());
  }

  private drawFrame(): void {
    // What these two change is drawn now, so they need no frame of their own.
    this.pointers.flush();
    if (this.moving) this.link.tick();
    this.frame = undefined;
    this.surfaces.draw();
    if (this.moving && !this.link.isStopped) this.requestFrame();
    else if (this.content?.page) setBusy("drawing", false);
    else this.rest = window.setTimeout(() => this.describe(), REST_MS);
  }

  private describe(): void {
    if (!this.link.caughtUp && !this.link.isStopped) {
      this.rest = window.setTimeout(() => this.describe(), REST_MS);
      return;
    }
    // Under a question the core describes no stage, and the nodes that are there stay.
    if (!this.pointers.touching && !this.content?.question) {
      if (this.nodesAreStale) this.nodes = this.link.nodes();
      this.nodesAreStale = false;
      this.topLine = this.link.topLine();
      this.render();
    }
    setBusy("drawing", false);
  }
}

function isClockTick({ surfaces }: WindowContent): boolean {
  const repainted = surfaces.filter(({ picture }) => picture).map(({ id }) => id);
  return repainted.join() === "top_line";
}
