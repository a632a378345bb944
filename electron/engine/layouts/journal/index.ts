import { tiered } from '../tiered';
import type { Layout } from '../types';

export const journal: Layout = { ...tiered, name: 'journal', detect: () => false };
