// Shows the core's updates, as a page or a stage, and keeps the appointments that they make.

import type { ReaderNode, Update, WindowContent } from "#core";
import { render } from "preact";
import { setBusy } from "./busy.ts";
import { element } from "./dom.ts";
import type { Link } from "./link.ts";
import { PageView, Places } from "./page/page.tsx";
import { QuestionView } from "./page/question.tsx";
import { Canvas } from "./stage/canvas.ts";
import { Pointers } from "./stage/pointers.ts";
import { StageView } from "./stage/stage.tsx";
import { askToKeepSaves, dressDocument, keepScreenOn } from "./system/chrome.ts";

/** How long the stage must be still before it is sharpened and described to a screen reader. */
const REST_MS = 90;

export class Screen {
  private readonly canvas = new Canvas();
  private readonly places = new Places();
  private readonly pointers: Pointers;
  private content: WindowContent | undefined;
  private nodes: ReaderNode[] = [];
  private moving = false;
  private frame: number | undefined;
  private alarm: number | undefined;
  private rest: number | undefined;

  constructor(private readonly link: Link) {
    this.pointers = new Pointers(link, () => this.requestFrame());
    addEventListener("resize", () => this.requestFrame());
  }

  show({ content, camera, moving, wake_in_ms }: Update): void {
    clearTimeout(this.alarm);
    if (wake_in_ms !== undefined) {
      this.alarm = window.setTimeout(() => this.link.tick(), wake_in_ms);
    }
    this.moving = moving;
    const moved = this.canvas.place(camera);
    if (content) {
      if (content.page) this.nodes = [];
      else askToKeepSaves();
      setBusy("job", content.page?.busy ?? false);
      this.content = content;
      this.canvas.take(content);
      dressDocument(content);
      keepScreenOn(content.keep_screen_on);
      this.render();
    }
    if (content || moved || moving) this.requestFrame();
  }

  private render(): void {
    const { content, link } = this;
    if (!content || link.isStopped) return;
    const view = content.page ? (
      <PageView
        key={`${content.depth} ${content.screen}`}
        {...{ content, link }}
        page={content.page}
        place={this.places.enter(content)}
      />
    ) : (
      <StageView
        {...{ content, link }}
        canvas={this.canvas}
        pointers={this.pointers}
        nodes={this.nodes}
      />
    );
    if (!content.page) this.places.enter(content);
    const { question } = content;
    render(
      <>
        <div class="backdrop" inert={question !== undefined}>
          {view}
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
    // What these two change is painted now, so they need no frame of their own.
    this.pointers.flush();
    if (this.moving) this.link.tick();
    this.frame = undefined;
    if (!this.content?.page) this.canvas.paint();
    if (this.moving && !this.link.isStopped) this.requestFrame();
    else if (this.content?.page) setBusy("drawing", false);
    else this.awaitRest();
  }

  private awaitRest(): void {
    this.rest = window.setTimeout(() => {
      if (!this.link.caughtUp && !this.link.isStopped) {
        this.awaitRest();
        return;
      }
      if (!this.pointers.touching) {
        this.canvas.sharpen();
        this.nodes = this.link.nodes();
        this.render();
      }
      setBusy("drawing", false);
    }, REST_MS);
  }
}
