import { z } from 'zod';
import type { Pinnable, Remembered } from '../remembered';
import { id, root, takes } from './types';

export const rememberedCalls = {
  remembered: takes(z.object({ root })).returns<Remembered[]>(),
  /** Takes a pin, a group of pins, a rejection or an answer back. The plan shows it after `replan`. */
  forget: takes(z.object({ root, key: id }))
    .writes()
    .returns<null>(),
  pinnable: takes(z.object({ root, id })).returns<Pinnable>(),
  /** Pins or unpins what a proposal is about. The plan shows it after `replan`. */
  pin: takes(z.object({ root, id, pinned: z.boolean() }))
    .writes()
    .returns<Pinnable>(),
};
