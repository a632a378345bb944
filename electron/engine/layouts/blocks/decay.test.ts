import { expect, it } from 'vitest';
import { ago, block, CLAIM, maintain, summary, TODAY } from './testing/maintain';

const PATH = 'archival/a.md';

it.each([
  [{ updated: ago(30) }, undefined],
  [{ updated: ago(31) }, '0.7'],
  [{ updated: ago(300), confidence: '0.95' }, '0.85'],
  [{ updated: ago(31), confidence: '0.15', source: 'user' }, '0.1'],
  [{ updated: ago(31), confidence: '0.1', source: 'user' }, undefined],
  [{ updated: ago(31), type: 'Fact' }, undefined],
  [{ updated: ago(31), source: 'system', confidence: '0.2' }, undefined],
  [{ updated: ago(31), pinned: 'true' }, undefined],
])('decays %o to %s', async (fields, confidence) => {
  const { files } = await maintain({ [PATH]: block(fields) });
  const change = confidence ? { confidence, updated: TODAY, last_confirmed: fields.updated } : {};
  expect(files[PATH]).toBe(block({ ...fields, ...change }));
});

it('keeps the first date of confirmation through later decay', async () => {
  const { files } = await maintain({ [PATH]: block({ updated: ago(31), last_confirmed: ago(90) }) });
  expect(files[PATH]).toBe(block({ confidence: '0.7', updated: TODAY, last_confirmed: ago(90) }));
});

it.each([
  [30, CLAIM, CLAIM, true],
  [31, CLAIM, CLAIM, false],
  [-3, CLAIM, CLAIM, false],
  [5, CLAIM, 'As agreed, the microphones went into the dry box after every night in the field.', true],
  [5, CLAIM, 'The microphones went into the dry box after one night outdoors.', false],
  [5, CLAIM, 'Microphones do not go into the dry box after every night outdoors.', false],
  [5, CLAIM, 'Bought a new dry box.', false],
  [5, 'The gallery mix is mastered to 23 LUFS.', 'The gallery mix is mastered to 27 LUFS.', false],
  [5, '夜间录音之后麦克风要放进干燥箱。', '夜间录音之后麦克风要放进干燥箱，今天也是。', true],
])('a summary %i days old, for “%s”, of “%s”, confirms: %s', async (days, claim, line, confirms) => {
  const fields = { updated: ago(60), last_confirmed: ago(100) };
  const { files } = await maintain({ [PATH]: block(fields, claim), ...summary(days, line) });
  const change = confirms ? { updated: ago(days), last_confirmed: ago(days) } : { confidence: '0.7', updated: TODAY };
  expect(files[PATH]).toBe(block({ ...fields, ...change }, claim));
});

it.each(['"0.8"', '0,8', '80%'])('reads a confidence of %s, and keeps every other byte', async (confidence) => {
  const text = `---\ntitle: Rule: dry first\nType: pattern # habit\nConfidence: ${confidence}\nUpdated: 2026/3/4\n---\n${CLAIM}\n`;
  const { files } = await maintain({ 'Archival/干燥 box.md': text, 'core/empty.md': '' });
  const decayed = text
    .replace(confidence, confidence.startsWith('"') ? '"0.7"' : '0.7')
    .replace('2026/3/4', `${TODAY}\nlast_confirmed: 2026-03-04`);
  expect(files).toEqual({ 'Archival/干燥 box.md': decayed, 'core/empty.md': '' });
});

it.each([
  ['confidence', 'high'],
  ['confidence', '85'],
  ['updated', '04/03/2026'],
  ['type', ''],
])('leaves a block with %s: %s alone, says why, and goes on', async (key, value) => {
  const unclear = block({ updated: ago(99), [key]: value }, 'Geese arrive at dusk.');
  const { files, plan } = await maintain({ 'core/b.md': unclear, [PATH]: block({ updated: ago(99) }) });
  expect(files['core/b.md']).toBe(unclear);
  expect(files[PATH]).toContain('confidence: 0.7');
  expect(plan.findings).toMatchObject([{ kind: 'malformed', path: 'core/b.md' }]);
  expect(plan.findings[0]!.message).toContain(key);
});
