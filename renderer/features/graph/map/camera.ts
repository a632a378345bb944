import type { Circle, Point } from './layout';

/** The point in the middle of the view, and the pixels per unit. */
export interface Camera extends Point {
  scale: number;
}
export interface Size {
  width: number;
  height: number;
}
export type View = Camera & Size;

export const MAX_SCALE = 9;
const MAX_FITTED_SCALE = 4.5;
/** Room for the labels, the legend and the zoom buttons. */
const PADDING = { x: 40, y: 60 };

export function toScreen(view: View, { x, y }: Point): Point {
  return { x: (x - view.x) * view.scale + view.width / 2, y: (y - view.y) * view.scale + view.height / 2 };
}

export function toWorld(view: View, { x, y }: Point): Point {
  return { x: (x - view.width / 2) / view.scale + view.x, y: (y - view.height / 2) / view.scale + view.y };
}

export function inView(view: Size, { x, y }: Point, reach: number): boolean {
  return x > -reach && y > -reach && x < view.width + reach && y < view.height + reach;
}

export function framing(circles: Circle[], { width, height }: Size): Camera {
  const span = (axis: 'x' | 'y'): [number, number] => {
    const low = circles.reduce((least, circle) => Math.min(least, circle[axis] - circle.r), Infinity);
    const high = circles.reduce((most, circle) => Math.max(most, circle[axis] + circle.r), -Infinity);
    return [(low + high) / 2, high - low];
  };
  const [[x, across], [y, down]] = [span('x'), span('y')];
  const scale = Math.min((width - 2 * PADDING.x) / across, (height - 2 * PADDING.y) / down, MAX_FITTED_SCALE);
  return { x, y, scale: Math.max(scale, 0.001) };
}
