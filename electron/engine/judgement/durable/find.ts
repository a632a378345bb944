import { groupBy } from '../../collections';
import { plainText } from '../../documents/inline';
import type { Day } from '../../documents/types';
import { isPlanted } from '../../secrets/injection';
import { maskFor } from '../../secrets/secrets';
import { SIGNS } from '../../text/signs';
import { LONGEST_READ } from '../../text/tokens';
import { datingOf, momentOf } from '../dating';
import type { ParsedEntry } from '../parsed-entries';
import { type Contradiction, type Corpus, type DurableFact, contradictedIn } from '../types';
import { type Gist, gistOf, Gists } from './known';
import { type Lasting, lastingIn, standsAlone } from './lasting';
import { createOverturnCheck } from './overturned';
import { asOneLine, withAbsoluteDates } from './wording';

interface Candidate extends Lasting {
  entries: ParsedEntry[];
  text: string;
  gist: Gist;
}

/** Longer than this, a line is a report, and would crowd the file that is always loaded. */
const LONGEST_FACT = 400;
/** A list with this many `Key: value` lines is the log of one job. */
const WORK_LOG_FIELDS = 3;
const FIELD = /^[^:：]{1,24}[:：]/;

function candidateOf(entry: ParsedEntry, isInWorkLog: boolean, today: Day): Candidate | undefined {
  const { file, statement, context } = entry;
  const { kind, hasChildren, speaker, checked, raw } = statement;
  // A chat turn speaks in its own voice, and a cell, a sub-item or a line with sub-items is a part of something.
  const isPart = kind === 'row' || hasChildren || context.labels.some(({ from }) => from === 'parent');
  if (isPart || speaker || checked !== undefined || context.isLimited || raw.length > LONGEST_FACT) return undefined;
  const line = asOneLine(raw);
  const lasting = lastingIn(line, isInWorkLog);
  if (!lasting || !standsAlone(line) || isPlanted(raw) || maskFor(file.text)(raw) !== raw) return undefined;
  const text = withAbsoluteDates(line, datingOf(entry, today)?.day ?? null);
  return { ...lasting, entries: [entry], text, gist: gistOf(plainText(text)) };
}

/** All that long-term memory says, also where it is struck out or history, so that it is not brought back. */
function memoryOf({ files }: Corpus): Gists<{ gist: Gist }> {
  const memory = new Gists();
  for (const { document } of files.filter(({ role, kinds }) => role !== 'journal' && kinds.kind !== 'reference')) {
    for (const { text, headings, parents } of document.statements) {
      const subject = parents.at(-1) ?? headings.at(-1) ?? '';
      const gist = gistOf(text.slice(0, LONGEST_READ));
      memory.add({ gist: { ...gist, words: [...gistOf(subject.slice(0, 200)).words, ...gist.words] } });
    }
  }
  return memory;
}

/** Journal lines that will last, stand alone, are still true, and are neither said nor disputed by long-term memory. */
export function findFacts(corpus: Corpus, entries: ParsedEntry[], contradictions: Contradiction[]): DurableFact[] {
  const { today } = corpus;
  const recent = entries.filter(({ file }) => file.distilled);
  const candidates = [...groupBy(recent, ({ context }) => context).values()].flatMap((list) => {
    const fields = new Set(list.flatMap(({ statement }) => FIELD.exec(statement.text)?.[0].replace(/\d/g, '') ?? []));
    const standing = list.filter((_, at) => !SIGNS.retraction.test(list[at + 1]?.statement.text ?? ''));
    return standing.flatMap((entry) => candidateOf(entry, fields.size >= WORK_LOG_FIELDS, today) ?? []);
  });
  if (candidates.length === 0) return [];

  const contradicted = new Set(contradictedIn(contradictions).map(({ statement }) => statement));
  const isOverturned = createOverturnCheck(recent, today);
  const memory = memoryOf(corpus);
  // Beside its own denial, an addition would make a contradiction that nobody is asked about.
  const isKnown = (gist: Gist): boolean =>
    [gist, { ...gist, isDenied: !gist.isDenied }].some((each) => memory.covering(each));
  const index = new Gists<Candidate>();
  const facts: Candidate[] = [];
  for (const candidate of candidates.sort((a, b) => b.gist.words.length - a.gist.words.length)) {
    if (candidate.entries.some((entry) => isOverturned(entry, candidate.gist))) continue;
    const same = index.covering(candidate.gist);
    if (same) same.entries.push(...candidate.entries);
    else {
      index.add(candidate);
      facts.push(candidate);
    }
  }
  const moment = ({ entries: [first] }: Candidate): string => (first ? momentOf(first, today) : '');
  return facts
    .filter((fact) => !fact.entries.some(({ statement }) => contradicted.has(statement)) && !isKnown(fact.gist))
    .sort((a, b) => b.score - a.score || moment(a).localeCompare(moment(b)))
    .map(({ entries: lines, text, kind, why }) => ({
      entries: lines.map(({ file, statement }) => ({ file, statement })),
      ...{ text, kind, why },
    }));
}
