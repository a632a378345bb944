import { describe, expect, test } from 'vitest';
import { summarize } from './summarize';

const clean = { run: 'r1', applied: ['p1'], held: [], stale: [], files: ['MEMORY.md'], report: '', warnings: [] };

describe.each(['apply', 'undo'] as const)('%s', (action) => {
  const summary = (change: object) => summarize({ type: 'result', action, result: { ...clean, ...change } });

  test('a clean run is a success', () => {
    expect(summary({})).toMatchObject({ tone: 'success', problems: [] });
  });

  test.each([
    [{ failure: 'MEMORY.md could not be written.' }, 'danger', 'MEMORY.md could not be written.'],
    [{ stale: ['p2'] }, 'warning', '1 change could not be'],
    [{ warnings: ['The commit failed.'] }, 'warning', 'The commit failed.'],
  ])('%j does not read as one', (change, tone, message) => {
    expect(summary(change).tone).toBe(tone);
    expect(summary(change).problems[0]?.message).toContain(message);
    expect(summary(change).title).not.toBe(summary({}).title);
  });

  test('a run that did nothing says so, and offers no undo', () => {
    expect(summary({ run: null, applied: [], files: [] })).toMatchObject({ tone: 'neutral', undoable: null });
  });
});
