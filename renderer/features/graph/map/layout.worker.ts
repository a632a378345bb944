import { layOut, type LayoutInput } from './layout';

self.onmessage = ({ data }: MessageEvent<LayoutInput>): void => self.postMessage(layOut(data));
