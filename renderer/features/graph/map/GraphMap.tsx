import { Maximize, Minus, Plus } from 'lucide-react';
import {
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import { Button } from '../../../ui/Button';
import { Legend } from '../Legend';
import { type Cluster, isCluster, type Memory, type Row } from '../model';
import { toWorld } from './camera';
import { type Point, SPACING } from './layout';
import { clusterAt, memoryAt, pointOf, type Scene } from './scene';
import { Viewport } from './viewport';

interface GraphMapProps {
  scene: Scene;
  /** What the camera goes to whenever it changes. Null is the whole graph. */
  focus: Memory[] | null;
  onSelect: (memory: Memory | null) => void;
  onCluster: (cluster: Cluster) => void;
}

const STEP = 80;
const ZOOM = 1.5;
/** A press that moves less than this is a click. */
const SLOP = 4;

const offsetOf = ({ nativeEvent }: MouseEvent): Point => ({ x: nativeEvent.offsetX, y: nativeEvent.offsetY });

export function GraphMap({ scene, focus, onSelect, onCluster }: GraphMapProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const viewport = useRef<Viewport>(null);
  const drag = useRef<Point & { travelled: number }>(null);
  const [hovered, setHovered] = useState<Row>();
  const { layout } = scene;

  useEffect(() => {
    if (canvas.current) viewport.current = new Viewport(canvas.current);
    return () => viewport.current?.dispose();
  }, []);
  useEffect(() => viewport.current?.show(scene), [scene]);
  useEffect(() => {
    const circles = focus?.map((memory) => ({ ...pointOf({ layout }, memory), r: SPACING }));
    viewport.current?.fit(circles ?? layout.clusters);
  }, [focus, layout]);

  const under = (event: MouseEvent): Row | undefined => {
    const view = viewport.current?.view;
    if (!view) return undefined;
    const at = toWorld(view, offsetOf(event));
    return memoryAt(scene, at, view.scale) ?? clusterAt(scene, at, view.scale);
  };
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { x: event.clientX, y: event.clientY, travelled: 0 };
  };
  const move = (event: PointerEvent): void => {
    if (!drag.current) {
      setHovered(under(event));
      return;
    }
    const [right, down] = [event.clientX - drag.current.x, event.clientY - drag.current.y];
    drag.current = { x: event.clientX, y: event.clientY, travelled: drag.current.travelled + Math.hypot(right, down) };
    viewport.current?.pan(right, down);
  };
  const release = (event: PointerEvent): void => {
    if (!drag.current || drag.current.travelled > SLOP) return;
    const row = under(event);
    if (row && isCluster(row)) onCluster(row);
    else onSelect(row ?? null);
  };
  const zoom = (factor: number): void => viewport.current?.zoom(factor);
  const showAll = (): void => viewport.current?.fit(layout.clusters);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey) return;
    const pan = (right: number, down: number) => (): void => viewport.current?.pan(right * STEP, down * STEP);
    const keys: Record<string, () => void> = {
      ArrowLeft: pan(1, 0),
      ArrowRight: pan(-1, 0),
      ArrowUp: pan(0, 1),
      ArrowDown: pan(0, -1),
      '+': () => zoom(ZOOM),
      '=': () => zoom(ZOOM),
      '-': () => zoom(1 / ZOOM),
      '0': showAll,
      Escape: () => onSelect(null),
    };
    keys[event.key]?.();
  };

  return (
    <div className="graph-map">
      <canvas
        ref={canvas}
        role="img"
        aria-label="Map of the memories. The list view holds the same."
        tabIndex={0}
        data-pointing={hovered !== undefined}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={release}
        onLostPointerCapture={() => (drag.current = null)}
        onPointerLeave={() => setHovered(undefined)}
        onWheel={(event) =>
          viewport.current?.zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 400)), offsetOf(event))
        }
        onKeyDown={onKeyDown}
      />
      {hovered && <p className="graph-float graph-hover">{isCluster(hovered) ? hovered.name : hovered.label}</p>}
      <Legend />
      <div className="graph-float graph-zoom">
        <Button variant="ghost" size="small" icon={Plus} aria-label="Zoom in" onClick={() => zoom(ZOOM)} />
        <Button variant="ghost" size="small" icon={Minus} aria-label="Zoom out" onClick={() => zoom(1 / ZOOM)} />
        <Button variant="ghost" size="small" icon={Maximize} aria-label="Show everything" onClick={showAll} />
      </div>
    </div>
  );
}
