import { tiered } from '../tiered';
import type { Layout } from '../types';

export const impressions: Layout = { ...tiered, name: 'impressions', detect: () => false };
