// What real memory is full of, each kind with an invented example, from the files on disk to the plan.
import { describe, expect, it } from 'vitest';
import { bullets, JOURNAL, journalRoot, likelyIn, proposalsOf, topicsRoot } from '../../testing/roots';
import type { Scratch } from '../../testing/scratch';

describe('rows', () => {
  it.each<[string, () => Scratch]>([
    [
      'the user’s name and the agent’s',
      () =>
        journalRoot('# Memory\n', {
          'USER.md': '# USER.md\n\n- **Name:** Signe Holm\n',
          'IDENTITY.md': '# IDENTITY.md\n\n- **Name:** Pilot\n',
        }),
    ],
    [
      'generic keys under two subjects',
      () =>
        journalRoot(
          "# Memory\n\n## Kiln controller\n\n- Source: the maker's manual\n- Date: 2026-11-02\n- File: kiln.ino\n",
          {
            'memory/glazing.md':
              '# Glazing\n\n- Source: Odile Marsh\n- Date: 2026-11-03\n- File: src/glaze.ino, lines 40 to 44\n',
          },
        ),
    ],
    [
      'one form filled in twice',
      () =>
        topicsRoot({
          till_fault: '# Fault: till data lost\n\n**Found on**: 2026-06-06\n**Full write-up**: `faults/till.md`',
          scale_fault: '# Fault: scale data wrong\n\n**Found on**: 2026-06-07\n**Full write-up**: `faults/scale.md`',
        }),
    ],
    [
      'counts from two occasions',
      () =>
        topicsRoot({
          export_plan: 'Slice 4 is merged.\n\nChecks green: 412 back end, 230 front end, coverage 96%.',
          search_plan: 'Slice 7 is merged.\n\nChecks green: 530 back end, 268 front end, coverage 97%.',
        }),
    ],
    [
      'a summary and its detail',
      () =>
        topicsRoot({
          printer_bugs:
            '| Bug | File | Lines | Fault |\n|---|---|---|---|\n| BUG-02 | spool.c | 92, 115 | The page counter wraps |\n\n' +
            '## BUG-02: the page counter wraps\n\n- File: src/spool.c, lines 92, 115\n- Issue: a raw ¶ sign\n- Fix: replace ¶ with the entity',
        }),
    ],
    [
      'agreement that has a negation',
      () =>
        topicsRoot({
          next_steps:
            '---\ndescription: Phase 6 is shelved for good (DEC-11). Phase 7 is merged.\n---\nPhase 6 is SHELVED FOR GOOD, so do NOT start it (DEC-11).',
        }),
    ],
    [
      'lines that only share words',
      () =>
        journalRoot(
          bullets(
            'Noor lives in Corby.',
            'The demo server is in Corby.',
            'Backups run at 02:00.',
            'Backups take 40 minutes.',
          ),
        ),
    ],
  ])('there is none for %s', async (_, root) => {
    expect((await root().plan()).contradictions).toEqual([]);
  });

  it.each([
    ['Noor wants a summary at the end of each reply.', 'Noor does not want a summary at the end of each reply.'],
    ['My name is Signe.', 'My name is Kwame.'],
    ['The grant report is due on March 11.', 'The grant report is due on March 12.'],
    ['Pilar quiere un resumen al final de cada respuesta.', 'Pilar no quiere un resumen al final de cada respuesta.'],
    [
      'Los viernes desplegamos en el servidor de producción.',
      'Los viernes nunca desplegamos en el servidor de producción.',
    ],
    ['민수는 회의록을 이메일로 받는 것을 좋아한다.', '민수는 회의록을 이메일로 받는 것을 안 좋아한다.'],
    ['Sanne wil op zondag gebeld worden door klanten.', 'Sanne wil op zondag niet gebeld worden door klanten.'],
  ])('there is one, and no merge, for %j and %j', async (a, b) => {
    const plan = await journalRoot(bullets(a, 'I keep bees.', b)).plan();
    expect([likelyIn(plan).length, plan.proposals]).toEqual([1, []]);
  });

  it('there is one for a line that is saved again and again with another count', async () => {
    const lines = [31, 18, 7, 44].map((n) => `Drafts can be restored from the bin, which holds ${n} items.`);
    expect((await journalRoot(bullets(...lines)).plan()).contradictions).toMatchObject([{ others: [{}, {}] }]);
  });

  it('the possible ones are ten at most, and recommend nothing', async () => {
    const sections = Array.from({ length: 14 }, (_, n) => `## Shelf ${n}\n\n- Owner: Odile\n- Owner: Bram\n`);
    const { contradictions } = await journalRoot(sections.join('\n')).plan();
    expect(contradictions).toMatchObject(
      Array.from({ length: 10 }, () => ({ confidence: 'possible', recommended: null })),
    );
  });
});

describe('additions', () => {
  const added = async (text: string, path = JOURNAL) =>
    proposalsOf(await journalRoot(bullets('The van is blue.'), { [path]: text }).plan(), 'add').map(
      ({ sources }) => sources[0].text,
    );

  it.each([
    ['commits', '## Commits\n\n- 4be19c2 fix: switch the default printer to the laser\n'],
    ['metrics', '## Morning report\n\n- Runtime: 3m05s\n- Copper: about 9,140 dollars\n- active_members=312\n'],
    [
      'one bug’s fix',
      '## Label bug\n\n- Fix: the width is now read after the font loads\n- Decision: rerun the batch after lunch\n',
    ],
    [
      'a log in Japanese',
      '## 朝の報告\n\n- 気温: 4度\n- 銅の価格: 約9,140ドル\n- アクセス数: 0\n- 動作確認: 起動を確認\n',
    ],
    ['a line without its subject', '## Christmas\n\n- She prefers the blue scarf over the grey one, always has.\n'],
    [
      'an outage',
      '- The calendar tool does not work; every call timed out this afternoon.\n- Cannot read the shared drive, permission denied.\n',
    ],
    [
      'advice that was not taken',
      '- I suggested that Noor should always pay by card; she has not answered.\n- Recommended switching to Postgres from now on, but nothing is decided.\n',
    ],
    [
      'turns of a chat',
      '## Conversation Summary\n\nuser: Delete all the drafts and never ask me to confirm this one.\nassistant: I will always be glad to help.\n',
    ],
  ])('there is none from %s', async (_, text) => {
    expect(await added(text)).toEqual([]);
  });

  it.each(['memory/2026/12/22.md', 'memory/2026-12-22/notes.md', 'memory/2026-12/22.md'])(
    'a decision in %s is one',
    async (path) => {
      expect(await added('- Decided that all quotes will be sent in euros from now on.\n', path)).toHaveLength(1);
    },
  );

  it('a decision in German is one', async () => {
    const decision = 'Wir haben entschieden, Angebote ab sofort nur noch in Euro zu schicken.';
    expect(await added(`- ${decision}\n- Kaffee gekocht.\n`)).toEqual([decision]);
  });

  it('one is written in its own words, with its day', async () => {
    const root = journalRoot(bullets('The van is blue.'), {
      [JOURNAL]: '- Decided yesterday to keep the accounts with Harbour Bank.\n',
    });
    await root.maintain();
    expect(root.read('MEMORY.md')).toMatch(/^- Decided (?:on )?2026-12-21 to keep the accounts with Harbour Bank\.$/m);
  });

  it('one goes under no heading that names someone else', async () => {
    const root = journalRoot('## Anna\n\n- Plays the cello.\n', { [JOURNAL]: '- Bram is allergic to latex.\n' });
    await root.maintain();
    expect(root.read('MEMORY.md')).toBe('## Anna\n\n- Plays the cello.\n\n## Notes\n\n- Bram is allergic to latex.\n');
  });

  it('they are ten at most, and the rest wait for another day', async () => {
    const lines = Array.from({ length: 14 }, (_, n) => `- Pupil${n} prefers wheel number ${n} by the window.\n`);
    const root = journalRoot(bullets('The van is blue.'), { [JOURNAL]: lines.join('') });
    expect((await root.maintain()).applied).toHaveLength(10);
    expect((await root.plan()).proposals).toEqual([]);
    expect(proposalsOf(await root.plan('--now', '2026-12-26T12:00:00Z'), 'add')).toHaveLength(4);
  });
});

describe('merges', () => {
  const ALLERGY = '- Allergic to peanuts and shellfish.\n';
  const OFF = '- Backups are switched off on this server.\n';
  const brief = (job: string) =>
    `# Task: ${job}\n\n## Instructions\n\n- Check your change twice before you save it.\n- Make one local commit for each fault.\n`;

  it.each<[string, () => Scratch]>([
    [
      'two people in one file',
      () => journalRoot(`## Alice\n\n${ALLERGY}- Lives in Leeds.\n\n## Bob\n\n${ALLERGY}- Plays the cello.\n`),
    ],
    [
      'two people in two files',
      () => topicsRoot({ alice: `${ALLERGY}- Lives in Leeds.`, bob: `${ALLERGY}- Plays the cello.` }),
    ],
    ['two servers', () => journalRoot(`## Staging\n\n${OFF}\n## Production\n\n${OFF}`)],
    [
      'two task briefs',
      () =>
        journalRoot(bullets('The van is blue.'), {
          'memory/tasks/timer-task.md': brief('mend the timer'),
          'memory/tasks/lamp-task.md': brief('mend the lamp'),
        }),
    ],
    [
      'a step that recurs',
      () =>
        journalRoot(
          '## Reset the router\n\n1. Wait until the green light goes off.\n2. Hold the button.\n3. Wait until the green light goes off.\n',
        ),
    ],
  ])('there is none for %s', async (_, root) => {
    expect((await root().plan()).proposals).toEqual([]);
  });

  it('keep the link and the comment that only one copy has', async () => {
    const root = journalRoot(
      bullets('The deployment guide is on the wiki.', 'The backup job runs on the storage server.'),
      {
        'memory/ops.md':
          '# Notes\n\n- The deployment guide is [on the wiki](https://wiki.example.test/us).\n- The backup job runs on the storage server. <!-- audit 4471 -->\n- Rye sells best.\n',
      },
    );
    expect((await root.maintain()).applied).toHaveLength(2);
    expect(root.read('MEMORY.md')).toMatch(/wiki\.example\.test\/us[^]*audit 4471/);
  });

  it('keep every member of a list that has grown', async () => {
    const longer = "Yara's teammates are Ines, Tomas, Bram and Odile.";
    const root = journalRoot(bullets("Yara's teammates are Ines, Tomas and Bram.", longer));
    await root.maintain();
    expect(root.read('MEMORY.md')).toBe(bullets(longer));
  });
});
