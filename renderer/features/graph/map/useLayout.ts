import { useEffect, useState } from 'react';
import type { Loaded } from '../../../state/useCall';
import type { Model } from '../model';
import type { Layout, LayoutInput } from './layout';

/** Lays the graph out in a worker. */
export function useLayout(model: Model): Loaded<Layout> {
  const [reply, setReply] = useState<Loaded<Layout> & { model: Model }>();
  useEffect(() => {
    const worker = new Worker(new URL('./layout.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Layout>) => setReply({ model, value: data });
    worker.onerror = ({ message }) => setReply({ model, error: message || 'The layout did not start.' });
    worker.postMessage({
      clusterOf: model.memories.map(({ cluster }) => cluster),
      clusters: model.clusters.length,
      links: model.links.map(({ a, b }) => [a.index, b.index]),
    } satisfies LayoutInput);
    return () => worker.terminate();
  }, [model]);
  return reply?.model === model ? reply : {};
}
