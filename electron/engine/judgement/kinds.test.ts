import { describe, expect, it } from 'vitest';
import type { FileKind } from '@shared/kinds';
import { corpusFrom } from '../../testing/corpora';
import { bullets, journalRoot, likelyIn } from '../../testing/roots';
import type { Scratch } from '../../testing/scratch';

const kindOf = (path: string, text: string) => corpusFrom({ [path]: text }).files[0].kinds;

it.each([
  ['standing', 'MEMORY.md', '# Pricing analysis'],
  ['standing', 'kiln.md', '# Kiln\n- Fires on Mondays'],
  ['standing', 'feedback_report.md', '# Weekly report\n- Keep it short'],
  ['standing', 'sending.md', '# How the report is sent out'],
  ['record', 'memory/2031-05-01.md', '- Fired the kiln'],
  ['record', 'firing-log.md', '- Fired the kiln'],
  ['record', 'rewiring.md', 'Phase 1 done.\n\nPhase 2 done.\n\nPhase 3 done.'],
  ['reference', 'labels.md', '# Task brief: labels'],
  ['reference', 'specs/till.md', '# Till'],
  ['reference', 'hornos.md', '# Apuntes del horno'],
  ['reference', 'glazing.md', '## Lesson 1\n## Lesson 2\n## Lesson 3'],
])('is %s for %s with %j', (kind, path, text) => {
  expect(kindOf(path, text).kind).toBe(kind);
});

it('takes a dated or generated section for a record, but not one that says since when it holds', () => {
  const headings = ['Spring fair (2031-04-04)', 'Prices as of 2031-04-01', 'Promoted From Short-Term Memory', 'Kiln'];
  const { sections } = kindOf('MEMORY.md', `# Memory\n${headings.map((text) => `## ${text}\n`).join('')}`);
  expect(sections).toMatchObject([2, 4].map((line) => ({ line, kind: 'record' })));
});

describe('winnow kinds', () => {
  const SPEC = 'memory/class-spec.md';
  const kinds = async (root: Scratch, ...changes: string[]) =>
    JSON.parse((await root.run('kinds', root.root, ...changes, '--json')).out) as FileKind[];

  it('corrects a file’s kind, which the next plan follows, and takes that back', async () => {
    const root = journalRoot(bullets('The wheel class has 8 students.'), {
      [SPEC]: '- The wheel class has 10 students.\n',
    });
    const before = root.contents();
    expect((await root.plan()).contradictions).toEqual([]);
    expect(await kinds(root, `${SPEC}=standing`)).toContainEqual(
      expect.objectContaining({ path: SPEC, kind: 'standing', detected: 'reference' }),
    );
    expect(likelyIn(await root.plan())).toHaveLength(1);
    expect((await root.run('kinds', root.root)).out).toContain(`standing   ${SPEC}  You chose this.`);
    await kinds(root, `${SPEC}=`);
    expect([(await root.plan()).contradictions, root.contents()]).toEqual([[], before]);
  });

  it('corrects a section’s, also after it has moved', async () => {
    const sections =
      '## Rules (2026-03-01)\n- The wheel class has 8 students.\n## Notes (2026-04-01)\n- The wheel class has 10 students.\n';
    const root = journalRoot(sections);
    expect((await root.plan()).contradictions).toEqual([]);
    await kinds(root, 'MEMORY.md:1=standing');
    root.write({ 'MEMORY.md': `# Memory\n\n${sections}` });
    expect(likelyIn(await root.plan())).toMatchObject([{ a: { kind: 'standing' }, b: { kind: 'record' } }]);
  });

  it.each([
    ['missing.md=record', 'missing.md is not a memory file'],
    ['MEMORY.md:3=record', 'starts on line 3'],
    ['MEMORY.md=diary', 'gives no kind'],
  ])('refuses %s', async (change, words) => {
    const root = journalRoot(bullets('Clay is cheap.'));
    expect(await root.run('kinds', root.root, change)).toMatchObject({
      code: 2,
      err: expect.stringContaining(words) as string,
    });
  });
});
