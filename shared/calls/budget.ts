import { z } from 'zod';
import { BUDGET_CHOICES, type BudgetView } from '../budget';
import { id, root, takes } from './types';

export const budgetCalls = {
  /** What the agent loads of the scanned root, and what the plan makes of it. */
  budgetView: takes(z.object({ root })).returns<BudgetView>(),
  /** Stores a choice for passages of a loaded file; null takes it back. The plan shows it after `replan`. */
  chooseDemotion: takes(
    z.object({ root, path: z.string().min(1), passages: z.array(id), choice: z.enum(BUDGET_CHOICES).nullable() }),
  )
    .writes()
    .returns<null>(),
};
