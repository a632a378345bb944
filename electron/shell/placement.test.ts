import { expect, test } from 'vitest';
import { placeWindow } from './placement';

const laptop = { x: 0, y: 25, width: 1512, height: 957 };
const monitor = { x: -2560, y: 0, width: 2560, height: 1440 };
const onMonitor = { x: -2400, y: 100, width: 2000, height: 900 };

test('the first window is centred', () => {
  expect(placeWindow(undefined, laptop, [laptop])).toEqual({ x: 36, y: 54, width: 1440, height: 900 });
});

test('a window returns to its display, or to the primary one when that is gone', () => {
  expect(placeWindow(onMonitor, laptop, [laptop, monitor])).toEqual(onMonitor);
  expect(placeWindow(onMonitor, laptop, [laptop])).toEqual({ x: 0, y: 54, width: 1512, height: 900 });
});

test('a window that hangs over an edge is pulled in', () => {
  const hanging = { x: 1400, y: -300, width: 1100, height: 700 };
  expect(placeWindow(hanging, laptop, [laptop])).toEqual({ ...hanging, x: 412, y: 25 });
});
