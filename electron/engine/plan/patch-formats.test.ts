import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyPatch } from '../../testing/apply-patch';
import { Scratch } from '../../testing/scratch';
import { applyPatchEnvelope } from './patch-formats';

const file = (path: string, text: string) => ({ path, content: { text } });

it('makes envelopes that apply, whatever repeats and however the files end', () => {
  const scratch = new Scratch();
  const text = fc
    .tuple(fc.array(fc.constantFrom('---', '- a', '- b', '', '@@', '*** End Patch'), { maxLength: 25 }), fc.boolean())
    .map(([lines, ends]) => [...lines, '---'].join('\n') + (ends ? '\n' : ''));
  let round = 0;
  const applies = fc.property(text, text, (old, next) => {
    const at = (name: string) => `${round}/${name}`;
    round++;
    scratch.write({ [at('edited')]: old, [at('moved')]: old });
    const patch = applyPatchEnvelope([
      { before: file(at('edited'), old), after: file(at('edited'), next) },
      { before: null, after: file(at('moved'), next) },
      { before: file(at('moved'), old), after: file(at('z'), old) },
    ]);
    applyPatch(scratch.root, patch);
    const texts = ['edited', 'moved', 'z'].map((name) => scratch.read(at(name)).trimEnd());
    expect(texts).toEqual([next, next, old].map((each) => each.trimEnd()));
  });
  fc.assert(applies, { seed: 7, numRuns: 60 });
});

it('keeps a folder named ~ inside the root', () => {
  expect(applyPatchEnvelope([{ before: file('~/a.md', ''), after: null }])).toContain('Delete File: ./~/a.md');
});
