interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const MINIMUM_SIZE = { width: 1024, height: 680 };
const USUAL_SIZE = { width: 1440, height: 900 };

function overlap(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** Where the window was, moved wholly onto the display that shows most of it; else centred on the primary one. */
export function placeWindow(last: Box | undefined, primary: Box, displays: Box[]): Box {
  const shown =
    last && displays.filter((each) => overlap(last, each)).sort((a, b) => overlap(last, b) - overlap(last, a))[0];
  const area = shown ?? primary;
  const fit = (side: 'width' | 'height'): number =>
    Math.max(MINIMUM_SIZE[side], Math.min((last ?? USUAL_SIZE)[side], area[side]));
  const place = (axis: 'x' | 'y', side: 'width' | 'height'): number => {
    const room = Math.max(0, area[side] - fit(side));
    const offset = shown ? last[axis] - area[axis] : Math.round(room / 2);
    return area[axis] + Math.min(Math.max(0, offset), room);
  };
  return { x: place('x', 'width'), y: place('y', 'height'), width: fit('width'), height: fit('height') };
}
