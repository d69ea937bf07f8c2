// The page's font, measured once for each weight. Lengths are for a size of 1.

import { typeface } from "#core";
import medium from "./Inter-Medium.woff2?url";
import { within } from "../deadline.ts";

const MEASURED_AT = 100;

export interface Font {
  css(size: number): string;
  width(text: string): number;
  capHeight: number;
  digitHeight: number;
}

const fonts = new Map<number, Font>();

/** A canvas does not wait for a font, as text does. Without it, the system's font serves. */
export function loadFonts(): Promise<unknown> {
  const sources = {
    400: typeface(false).slice(),
    500: `url(${medium})`,
    600: typeface(true).slice(),
  };
  const loads = Object.entries(sources).map(([weight, source]) => {
    const face = new FontFace("Inter", source, { weight });
    document.fonts.add(face);
    return face.load();
  });
  return within(10, Promise.all(loads)).catch(() => undefined);
}

export function scratchCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext("2d");
  if (!context) throw new Error("the browser has no canvas to spare");
  return context;
}

export function fontOf(weight: number): Font {
  const known = fonts.get(weight);
  if (known) return known;
  const family = getComputedStyle(document.body).fontFamily;
  const css = (size: number): string => `${weight} ${size}px ${family}`;
  const ruler = scratchCanvas(1, 1);
  ruler.font = css(MEASURED_AT);
  const height = (text: string): number =>
    ruler.measureText(text).actualBoundingBoxAscent / MEASURED_AT;
  const width = (text: string): number => ruler.measureText(text).width / MEASURED_AT;
  const font = { css, width, capHeight: height("H"), digitHeight: height("7") };
  fonts.set(weight, font);
  return font;
}
