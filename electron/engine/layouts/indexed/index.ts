import { tiered } from '../tiered';
import type { Layout } from '../types';

export const indexed: Layout = { ...tiered, name: 'index', detect: () => false };
