import { groupBy, lazy } from '../../collections';
import { plainText } from '../../documents/inline';
import type { Day } from '../../documents/types';
import { hashOf } from '../../fingerprint';
import { isPlanted } from '../../secrets/injection';
import { maskFor } from '../../secrets/secrets';
import { SIGNS } from '../../text/signs';
import { LONGEST_READ } from '../../text/tokens';
import { datingOf, momentOf } from '../dating';
import type { ParsedCorpus, ParsedEntry } from '../parsed-entries';
import { type Contradiction, type DurableFact, type SourceFile, contradictedIn } from '../types';
import { type Gist, gistOf, Gists } from './known';
import { type Lasting, lastingIn, standsAlone } from './lasting';
import { createOverturnCheck } from './overturned';
import { asOneLine, withAbsoluteDates } from './wording';

/** A journal line that will last, in the words in which it would be kept. */
interface Lead extends Lasting {
  index: number;
  text: string;
}

interface Candidate extends Lead {
  entries: ParsedEntry[];
  gist: Gist;
}

/** A durable fact as it is cached. */
type StoredFact = Omit<DurableFact, 'entries'> & { places: [path: string, index: number][] };

/** Longer than this, a line is a report, and would crowd the file that is always loaded. */
const LONGEST_FACT = 400;
/** A list with this many `Key: value` lines is the log of one job. */
const WORK_LOG_FIELDS = 3;
const FIELD = /^[^:：]{1,24}[:：]/;

function leadOf(entry: ParsedEntry, isInWorkLog: boolean, today: Day): Lead | undefined {
  const { file, statement, context, index } = entry;
  const { kind, hasChildren, speaker, checked, raw } = statement;
  // A chat turn speaks in its own voice, and a cell, a sub-item or a line with sub-items is a part of something.
  const isPart = kind === 'row' || hasChildren || context.labels.some(({ from }) => from === 'parent');
  if (isPart || speaker || checked !== undefined || context.isLimited || raw.length > LONGEST_FACT) return undefined;
  const line = asOneLine(raw);
  const lasting = lastingIn(line, isInWorkLog);
  if (!lasting || !standsAlone(line) || isPlanted(raw) || maskFor(file)(raw) !== raw) return undefined;
  const text = withAbsoluteDates(line, datingOf(entry, today)?.day ?? null);
  return { ...lasting, index, text };
}

function candidatesIn(parsed: ParsedCorpus, file: SourceFile): Candidate[] {
  const { cache, today } = parsed.corpus;
  const leads = cache.get(['lasting', today, parsed.basisOf(file)], () =>
    [...groupBy(parsed.entriesIn(file), ({ context }) => context).values()].flatMap((list) => {
      const fields = new Set(list.flatMap(({ statement }) => FIELD.exec(statement.text)?.[0].replace(/\d/g, '') ?? []));
      const standing = list.filter((_, at) => !SIGNS.retraction.test(list[at + 1]?.statement.text ?? ''));
      return standing.flatMap((entry) => leadOf(entry, fields.size >= WORK_LOG_FIELDS, today) ?? []);
    }),
  );
  return leads.flatMap((lead) => {
    const entry = parsed.entry(file, lead.index);
    return entry ? { ...lead, entries: [entry], gist: gistOf(plainText(lead.text)) } : [];
  });
}

/** What the journals say that lasts and that no later line of theirs overturns, the best first. */
function factsIn(parsed: ParsedCorpus, journals: SourceFile[]): StoredFact[] {
  const { today } = parsed.corpus;
  const candidates = journals.flatMap((file) => candidatesIn(parsed, file));
  if (candidates.length === 0) return [];
  const isOverturned = createOverturnCheck(
    journals.flatMap((file) => parsed.entriesIn(file)),
    today,
  );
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
    .sort((a, b) => b.score - a.score || moment(a).localeCompare(moment(b)))
    .map(({ entries, text, kind, why }) => ({
      places: entries.map(({ file, index }) => [file.path, index]),
      text,
      kind,
      why,
    }));
}

/** The places in `gists` of those that a file says, also struck out or as history, so that they are not brought back. */
function knownIn({ document }: SourceFile, gists: Gist[]): number[] {
  const memory = new Gists();
  const subjects = new Map<string, Gist>();
  for (const { text, headings, parents } of document.statements) {
    const above = parents.at(-1) ?? headings.at(-1) ?? '';
    const subject = subjects.get(above) ?? gistOf(above.slice(0, 200));
    subjects.set(above, subject);
    const gist = gistOf(text.slice(0, LONGEST_READ));
    memory.add({ gist: { ...gist, words: [...subject.words, ...gist.words] } });
  }
  // Beside its own denial, an addition would make a contradiction that nobody is asked about.
  return gists.flatMap((gist, at) =>
    [gist, { ...gist, isDenied: !gist.isDenied }].some((each) => memory.covering(each)) ? at : [],
  );
}

/** Journal lines that will last, stand alone, are still true, and are neither said nor contradicted by long-term memory. */
export function findFacts(parsed: ParsedCorpus, contradictions: Contradiction[]): DurableFact[] {
  const { cache, today, files } = parsed.corpus;
  const journals = files.filter(({ distilled }) => distilled);
  const facts = cache.get(['facts', today, ...journals.map(parsed.basisOf)], () => factsIn(parsed, journals));
  if (facts.length === 0) return [];

  const texts = hashOf(facts.map(({ text }) => text).join('\n'));
  const gists = lazy(() => facts.map(({ text }) => gistOf(plainText(text))));
  const known = new Set(
    files
      .filter(({ role, kinds }) => role !== 'journal' && kinds.kind !== 'reference')
      .flatMap((file) => cache.get(['known', file.id, texts], () => knownIn(file, gists()))),
  );
  const contradicted = new Set(contradictedIn(contradictions).map(({ statement }) => statement));
  return facts
    .filter((_, at) => !known.has(at))
    .map(({ places, ...fact }) => ({
      entries: places.map(([path, index]) => parsed.statementAt(path, index)),
      ...fact,
    }))
    .filter(({ entries }) => !entries.some(({ statement }) => contradicted.has(statement)));
}
