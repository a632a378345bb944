import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createMask } from '../secrets/secrets';
import { sendable } from './prompts';
import { checkReply } from './replies';
import type { Question } from './types';

const extractive = 'Priya fires the kiln at 1240 degrees and logs it in studio/kiln.md';
const merge: Question = { task: 'merge', sources: ['Priya fires the kiln at 1240 degrees', extractive], extractive };
const summary: Question = { ...merge, task: 'summary', extractive: '2 logs.' };
const chinese: Question = { task: 'summary', sources: ['王芳决定每周三给窑炉做保养。'], extractive: '' };
const check = (question: Question, text: string) => checkReply(question, JSON.stringify({ text }));

it.each<[Question, string]>([
  [merge, 'The kiln is fired by Priya at 1240 degrees, and logged in studio/kiln.md.'],
  [summary, 'Priya keeps a log of the kiln.'],
  [chinese, '王芳每周三保养窑炉。'],
])('accepts a faithful reply %#', (question, text) => {
  expect(check(question, text)).toEqual({ wording: { text } });
});

it.each<[Question, string, string]>([
  [summary, 'Tomas fires the kiln.', 'Tomas'],
  [summary, 'Priya fires the kiln in Leeds.', 'Leeds'],
  [summary, 'Priya fires the kiln at 124 degrees.', '124'],
  [summary, 'Priya fires the kiln seven times.', 'seven'],
  [summary, 'Priya logs the kiln in studio/log.md.', 'studio/log.md'],
  [summary, 'Priya logs the kiln at kiln.example', 'kiln.example'],
  [summary, 'The weather was lovely all week.', 'strayed'],
  [summary, 'Priya fires the <b>kiln</b>.', 'markup'],
  [summary, '# Priya fires the kiln', 'markup'],
  [summary, 'Priya fires the kiln with ••••••.', 'mask'],
  [summary, 'Priya fires the kiln. '.repeat(40), 'too long'],
  [summary, ' … ', 'empty'],
  [chinese, '李强决定每周三给窑炉做保养。', '李'],
  [merge, 'Priya fires the kiln and logs it in studio/kiln.md', 'dropped “1240'],
  [merge, 'The kiln is fired at 1240 degrees and logged in studio/kiln.md', 'dropped “Priya'],
  [merge, 'Priya fires the kiln at 1240 degrees and logs it', 'dropped “studio/kiln.md'],
  [merge, 'Priya never fires the kiln at 1240 degrees and logs it in studio/kiln.md', 'negation'],
])('rejects an unfaithful reply %#', (question, text, why) => {
  expect(check(question, text)).toEqual({ refused: expect.stringContaining(why) as string });
});

it('reads through thinking and a code fence, and holds to the schema', () => {
  const reply = '<think>{so}</think>\n```json\n{"text": "Priya fires the kiln."}\n```';
  expect(checkReply(summary, reply)).toHaveProperty('wording');
  expect(checkReply({ ...summary, task: 'opinion' }, reply)).toHaveProperty('refused');
});

it('rejects any other number, and any noise', () => {
  const property = fc.property(fc.nat(), fc.string({ unit: 'binary' }), (number, noise) => {
    fc.pre(number !== 1240);
    return 'refused' in check(merge, extractive.replace('1240', String(number))) && 'refused' in check(merge, noise);
  });
  expect(fc.check(property, { seed: 7 }).counterexample).toBeNull();
});

it('masks the sources of a summary, and sends no merge that holds a secret', () => {
  const mask = createMask(['Priya']);
  expect(JSON.stringify(sendable(summary, mask))).toMatch(/^(?!.*Priya).*•••••• fires/);
  expect(sendable(merge, mask)).toBeUndefined();
});
