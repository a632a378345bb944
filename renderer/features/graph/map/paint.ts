import type { Link, Memory } from '../model';
import { inView, toScreen, type View } from './camera';
import { Labels } from './labels';
import type { Point } from './layout';
import { MEMORY_SCALE, pointOf, radiusOf, type Scene } from './scene';
import type { Theme } from './theme';

const MOST_LINKS = 1200;
const MOST_LABELS = 300;
const FADED = 0.2;

interface Frame {
  context: CanvasRenderingContext2D;
  scene: Scene;
  view: View;
  theme: Theme;
}
type Dot = Point & { memory: Memory; radius: number };
type Disc = Point & { index: number; radius: number };

function circle(context: CanvasRenderingContext2D, { x, y }: Point, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

function paintDiscs({ context, scene, theme }: Frame, discs: Disc[]): void {
  for (const disc of discs) {
    const isChosen = disc.index === scene.cluster?.index;
    context.fillStyle = context.strokeStyle = theme.cluster(disc.index).dot;
    circle(context, disc, disc.radius);
    context.globalAlpha = 0.08;
    context.fill();
    context.globalAlpha = isChosen ? 1 : 0.3;
    context.lineWidth = isChosen ? 2.5 : 1;
    context.stroke();
  }
  context.lineWidth = 1;
}

function paintLink({ context, scene, view, theme }: Frame, link: Link, colour: string, alpha: number): void {
  const [from, to] = [toScreen(view, pointOf(scene, link.a)), toScreen(view, pointOf(scene, link.b))];
  const conflict = link.kind === 'contradiction';
  context.strokeStyle = conflict ? theme.danger : colour;
  context.globalAlpha = conflict ? Math.min(1, alpha * 3) : alpha;
  context.setLineDash(conflict ? [4, 3] : []);
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
  context.stroke();
}

/** Only the strongest links within clusters. Those between clusters are drawn for the selected memory. */
function paintLinks(frame: Frame, dots: Dot[]): void {
  const { context, scene, view, theme } = frame;
  if (view.scale > 0.45) {
    const visible = new Set(dots.map(({ memory }) => memory));
    const links = scene.model.links.filter(
      ({ a, b, kind }) => (a.cluster === b.cluster || kind === 'contradiction') && visible.has(a) && visible.has(b),
    );
    for (const link of links.slice(0, Math.min(MOST_LINKS, dots.length * 2)))
      paintLink(frame, link, theme.muted, scene.lit ? 0.07 : 0.22);
  }
  const own = scene.selected?.links ?? [];
  const opposed = new Set(own.filter(({ kind }) => kind === 'contradiction').flatMap(({ a, b }) => [a, b]));
  // A solid line between the same two would hide the dashed one.
  for (const link of own)
    if (link.kind === 'contradiction' || !opposed.has(link.a) || !opposed.has(link.b))
      paintLink(frame, link, theme.accent, 0.65);
  context.setLineDash([]);
}

function paintDot({ context, theme }: Frame, { x, y, radius, memory }: Dot): void {
  if (memory.conflict) {
    const reach = Math.max(radius * 1.35, 2.5);
    context.beginPath();
    context.moveTo(x, y - reach);
    context.lineTo(x + reach, y);
    context.lineTo(x, y + reach);
    context.lineTo(x - reach, y);
    context.save();
    context.fillStyle = theme.danger;
    context.fill();
    context.restore();
  } else if (radius < 1.5 || memory.dormant) {
    context.fillRect(x - radius * 0.85, y - radius * 0.85, radius * 1.7, radius * 1.7);
  } else {
    circle(context, { x, y }, radius);
    if (memory.orphan) context.stroke();
    else context.fill();
  }
}

function paintDots(frame: Frame, dots: Dot[]): void {
  const { context, scene, theme } = frame;
  context.lineWidth = 1.5;
  let cluster = -1;
  // By cluster, since setting a colour costs more than drawing a dot.
  for (const dot of dots.toSorted((a, b) => a.memory.cluster - b.memory.cluster)) {
    if (dot.memory.cluster !== cluster) {
      cluster = dot.memory.cluster;
      context.fillStyle = context.strokeStyle = theme.cluster(cluster).dot;
    }
    context.globalAlpha = scene.lit && !scene.lit.has(dot.memory) ? FADED : 1;
    paintDot(frame, dot);
  }
  context.globalAlpha = 1;
}

function paintLabels({ context, scene, view, theme }: Frame, discs: Disc[], dots: Dot[]): void {
  const labels = new Labels(context, theme);
  const near = view.scale >= MEMORY_SCALE;
  const lit = dots.filter(({ memory }) => scene.lit?.has(memory) ?? near).slice(0, MOST_LABELS);
  const label = ({ memory, radius, ...at }: Dot, weight: number): boolean =>
    labels.write(memory.label, at, radius + 8, { colour: theme.text, size: 11, weight, width: 124 });
  const selected = dots.find(({ memory }) => memory === scene.selected);
  if (selected) {
    Object.assign(context, { strokeStyle: theme.accent, lineWidth: 2 });
    circle(context, selected, selected.radius + 5);
    context.stroke();
    label(selected, 600);
  }
  for (const dot of lit) labels.reserve(dot, dot.radius);
  const labelDots = (): void => lit.forEach((dot) => dot === selected || label(dot, 400));
  if (scene.lit) labelDots();
  for (const { index, radius, x, y } of discs.slice(0, MOST_LABELS)) {
    const size = Math.round(Math.min(14, 10 + radius / 30));
    const style = { colour: theme.cluster(index).name, size, weight: 600, width: Math.max(90, radius * 2.2) };
    // A name sits on its disc's rim once there is something inside to see, and in its middle if the rim is taken.
    const heights = view.scale > 0.45 ? [y - radius, y] : [y];
    heights.some((height) => labels.write(scene.model.clusters[index]?.name ?? '', { x, y: height }, 0, style));
  }
  if (!scene.lit) labelDots();
}

/** Draws what is in view, in as much detail as its scale can carry. */
export function paint(frame: Frame): void {
  const { context, scene, view, theme } = frame;
  context.fillStyle = theme.surface;
  context.fillRect(0, 0, view.width, view.height);
  const inhabited = new Set([...scene.shown, ...(scene.lit ?? [])].map(({ cluster }) => cluster));
  const discs = scene.layout.clusters
    .map((disc, index) => ({ ...toScreen(view, disc), index, radius: disc.r * view.scale }))
    .filter((disc) => inhabited.has(disc.index) && inView(view, disc, disc.radius))
    .sort((a, b) => b.radius - a.radius);
  const dots: Dot[] = [];
  for (const memory of scene.lit ? new Set([...scene.lit, ...scene.shown]) : scene.shown) {
    const { x, y } = toScreen(view, pointOf(scene, memory));
    const radius = Math.max(radiusOf(memory, view.scale), scene.lit?.has(memory) ? 2.5 : 0.6);
    if (inView(view, { x, y }, radius)) dots.push({ x, y, memory, radius });
  }
  paintDiscs(frame, discs);
  paintLinks(frame, dots);
  paintDots(frame, dots);
  paintLabels(frame, discs, dots);
}
