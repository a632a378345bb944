import { expect, it } from 'vitest';
import { maintain, note } from '../testing/maintain';

it('drops dead pointers, follows moved files, adds missing ones and keeps the rest', async () => {
  const { files } = await maintain({
    'MEMORY.md':
      '# Memory\n\n## People\n\n- [Gone](memory/people/gone.md) — left\n- [Col](memory/col.md) — driver\n\n## Oddments\n\nAsk [Bo](bo.md) first.\n',
    'memory/people/col.md': '# Col\n',
    'memory/people/maren.md': note({ description: 'Manager.' }, '# Maren'),
  });
  expect(files['MEMORY.md']).toBe(
    '# Memory\n\n## People\n\n- [Col](memory/people/col.md) — driver\n- [Maren](memory/people/maren.md) — Manager.\n\n## Oddments\n\nAsk [Bo](bo.md) first.\n',
  );
});

it('points to the README of a store with many unlisted entries', async () => {
  const people = ['Ann', 'Bo', 'Cy', 'Di'].map((name) => [`memory/people/${name}.md`, `# ${name}\n`] as const);
  const { files } = await maintain(Object.fromEntries(people));
  expect(files['MEMORY.md']).toBe('# Memory\n\n## People\n\n- [All people](memory/people/README.md)\n');
});
