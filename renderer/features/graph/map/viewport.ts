import { type Camera, framing, MAX_SCALE, type Size, toScreen, toWorld, type View } from './camera';
import type { Circle, Point } from './layout';
import { paint } from './paint';
import type { Scene } from './scene';
import { darkScheme } from '../../../ui/scheme';
import { readTheme } from './theme';

/** How far the cached picture reaches beyond the view, in pixels. */
const MARGIN = 320;
const SETTLE_MS = 140;
const FLIGHT_MS = 280;

/** Owns the canvas and the camera. While the camera moves, a cached picture is shifted and scaled, not painted anew. */
export class Viewport {
  view: View = { x: 0, y: 0, scale: 1, width: 0, height: 0 };
  private scene: Scene | null = null;
  private readonly picture = document.createElement('canvas');
  private pictured: View | null = null;
  /** What to keep in view as the size changes, until the person moves the camera. */
  private framed: Circle[] | null = null;
  private flight: { from: Camera; to: Camera; start: number } | null = null;
  private frame = 0;
  private settling = 0;
  private readonly sizes = new ResizeObserver(() => this.resize());

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.sizes.observe(canvas, { box: 'device-pixel-content-box' });
    darkScheme.addEventListener('change', this.repaint);
  }

  dispose(): void {
    this.sizes.disconnect();
    darkScheme.removeEventListener('change', this.repaint);
    cancelAnimationFrame(this.frame);
    clearTimeout(this.settling);
  }

  show(scene: Scene): void {
    this.scene = scene;
    this.repaint();
  }

  fit(circles: Circle[]): void {
    if (circles.length === 0) return;
    this.framed = circles;
    if (this.view.width === 0) return;
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.flight = { from: this.view, to: framing(circles, this.view), start: still ? -Infinity : performance.now() };
    this.schedule();
  }

  pan(right: number, down: number): void {
    const { x, y, scale } = this.view;
    this.steer({ x: x - right / scale, y: y - down / scale, scale });
  }

  /** The point under `at` stays where it is. */
  zoom(factor: number, at: Point = { x: this.view.width / 2, y: this.view.height / 2 }): void {
    if (!this.scene) return;
    const { view } = this;
    const least = Math.min(1, framing(this.scene.layout.clusters, view).scale / 2);
    const scale = Math.min(MAX_SCALE, Math.max(least, view.scale * factor));
    const [before, after] = [toWorld(view, at), toWorld({ ...view, scale }, at)];
    this.steer({ x: view.x + before.x - after.x, y: view.y + before.y - after.y, scale });
  }

  private steer(camera: Camera): void {
    this.framed = this.flight = null;
    this.view = { ...this.view, ...camera };
    this.schedule();
  }

  private resize(): void {
    const size = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    if (size.width === 0 || size.height === 0) return;
    this.flight = null;
    this.view = { ...this.view, ...size, ...(this.framed && framing(this.framed, size)) };
    this.pictured = null;
    this.draw();
  }

  private readonly repaint = (): void => {
    this.pictured = null;
    this.schedule();
  };

  private schedule(): void {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.draw());
  }

  private fly(): void {
    if (!this.flight) return;
    const { from, to, start } = this.flight;
    const done = 1 - (1 - Math.min(1, (performance.now() - start) / FLIGHT_MS)) ** 3;
    const mix = (a: number, b: number): number => a + (b - a) * done;
    const scale = 1 / mix(1 / from.scale, 1 / to.scale);
    this.view = { ...this.view, x: mix(from.x, to.x), y: mix(from.y, to.y), scale };
    if (done < 1) this.schedule();
    else this.flight = null;
  }

  /** Where the cached picture lies in the view, if it still fills it and is sharp enough. */
  private placement(): (Point & Size) | null {
    const { pictured, view } = this;
    if (!pictured) return null;
    const ratio = view.scale / pictured.scale;
    const { x, y } = toScreen(view, toWorld(pictured, { x: 0, y: 0 }));
    const [width, height] = [pictured.width * ratio, pictured.height * ratio];
    const fills = x <= 0 && y <= 0 && x + width >= view.width && y + height >= view.height;
    return fills && ratio < 2 ? { x, y, width, height } : null;
  }

  private draw(): void {
    this.fly();
    const { scene, view } = this;
    if (!scene || view.width === 0) return;
    clearTimeout(this.settling);
    if (this.placement()) this.settling = window.setTimeout(this.repaint, SETTLE_MS);
    else {
      this.pictured = { ...view, width: view.width + 2 * MARGIN, height: view.height + 2 * MARGIN };
      paint({ context: contextOf(this.picture, this.pictured), scene, view: this.pictured, theme: readTheme() });
    }
    const place = this.placement();
    // Whole device pixels make the copy sharp and cheap.
    const snap = (length: number): number => Math.round(length * devicePixelRatio) / devicePixelRatio;
    if (!place) return;
    const context = contextOf(this.canvas, view);
    context.drawImage(this.picture, snap(place.x), snap(place.y), snap(place.width), snap(place.height));
    this.canvas.setAttribute('aria-busy', 'false');
  }
}

/** Sizes the canvas in device pixels, and returns a context that takes CSS pixels. */
function contextOf(canvas: HTMLCanvasElement, size: Size): CanvasRenderingContext2D {
  const [width, height] = [Math.round(size.width * devicePixelRatio), Math.round(size.height * devicePixelRatio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new Error('The graph cannot be drawn: no canvas is available.');
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  return context;
}
