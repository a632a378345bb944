import type { ReactNode } from 'react';

export function BudgetScreen(): ReactNode {
  return null;
}
