import { tiered } from '../tiered';
import type { Layout } from '../types';

export const blocks: Layout = { ...tiered, name: 'blocks', detect: () => false };
