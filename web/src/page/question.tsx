// A question, as a sheet over the dimmed screen.

import type { Page, RowGroup } from "#core";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Link } from "../link.ts";
import { PictureView } from "./picture.tsx";
import { groupView } from "./rows.tsx";

const holdsAnswers = ({ rows }: RowGroup): boolean =>
  rows.every(({ kind }) => kind === "button" || kind === "buttons");

export function QuestionView({ page, link }: { page: Page; link: Link }): VNode {
  const id = useId();
  const sheet = useRef<HTMLDivElement>(null);
  const [openedFrom] = useState(document.activeElement);
  useLayoutEffect(() => {
    (sheet.current?.querySelector<HTMLElement>(".name input") ?? sheet.current)?.focus();
    // The screen below takes no focus until it has been rendered without `inert`.
    return () => {
      queueMicrotask(() => openedFrom instanceof HTMLElement && openedFrom.focus());
    };
  }, []);
  const dismiss = (click: MouseEvent): void => {
    if (click.target === click.currentTarget) link.press("cancel", click);
  };

  // The words scroll if they must, and the buttons that end the page stay in sight.
  const firstAnswer = page.groups.findLastIndex((group) => !holdsAnswers(group)) + 1;
  const views = page.groups.map((group) => groupView(group, page.title, link));
  return (
    <div class="scrim" onClick={dismiss}>
      <div
        class="question"
        role="alertdialog"
        aria-modal="true"
        aria-labelledby={`${id}-title`}
        aria-describedby={`${id}-words`}
        tabIndex={-1}
        ref={sheet}
      >
        <div class="asking" tabIndex={0}>
          {page.emblem && <PictureView picture={page.emblem} />}
          <div class="titles">
            <h1 id={`${id}-title`}>{page.title}</h1>
            {page.subtitle && <p>{page.subtitle}</p>}
          </div>
          <div class="column" id={`${id}-words`}>
            {views.slice(0, firstAnswer)}
          </div>
        </div>
        <div class="answers">{views.slice(firstAnswer)}</div>
      </div>
    </div>
  );
}
