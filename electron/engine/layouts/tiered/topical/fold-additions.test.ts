import { expect, it } from 'vitest';
import { maintain, note } from '../testing/maintain';

it('folds updates into the README, oldest first, and leaves other notes', async () => {
  const { files } = await maintain({
    'memory/projects/perry/README.md': note(
      { 'doc-id': 'kept', 'last-updated': '2026-07-01' },
      '# Perry\n\n- Pears come from next door.',
    ),
    'memory/projects/perry/2026-12-08.md': '- Chose the hare, as [first planned](updates/2026-11-16.md).\n',
    'memory/projects/perry/updates/2026-11-16.md':
      '# Racking\n\n## Taste\n\n- Elderflower; see [the notes](../design.md).\n',
    'memory/projects/perry/design.md': '# Design\n',
  });
  expect(files['memory/projects/perry/README.md']).toMatch(
    /doc-id: kept\nlast-updated: 2026-12-08[^]*## Update: Racking \(2026-11-16\)\n\n### Taste\n\n- Elderflower; see \[the notes\]\(design\.md\)[^]*Chose the hare, as first planned/,
  );
  expect(Object.keys(files).filter((path) => path.includes('perry/'))).toHaveLength(2);
});

it('folds an amendment that lies beside its decision, with its own fields', async () => {
  const { files } = await maintain({
    'memory/decisions/glass.md': '# Glass\n\nWe bottle.\n',
    'memory/decisions/glass-amendment-1.md': note({ 'approved-by': 'Maren' }, '# Pubs\n\nPubs may join.'),
  });
  expect(files['memory/decisions/glass.md']).toBe(
    '# Glass\n\nWe bottle.\n\n## Amendment: Pubs\n\n- approved-by: Maren\n\nPubs may join.\n',
  );
});

it('folds before it archives, and leaves a pinned update', async () => {
  const { files } = await maintain({
    'memory/projects/roof/README.md': '# Roof\n\n**Status:** completed\n',
    'memory/projects/roof/update-1.md': 'Slates arrived.\n',
    'memory/projects/roof/update-2.md': note({ pinned: 'true' }, 'Gutter mended.'),
  });
  expect(files['memory/projects/archive/roof/README.md']).toContain('Slates arrived.');
  expect(files).toHaveProperty(['memory/projects/archive/roof/update-2.md']);
});
