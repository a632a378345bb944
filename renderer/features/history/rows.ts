import type { Lost, LostFile, LostLine, TimelineEntry } from '@shared/history';
import { Bot, FileMinus, GitCommitHorizontal, ListMinus, type LucideIcon, Moon, Undo2, Wheat } from 'lucide-react';
import { plural, splitPath } from '../../ui/format';
import type { Tone } from '../../ui/tone';

/** One line of either list. */
export interface Row<Item> {
  key: string;
  item: Item;
  at: string;
  kind: string;
  /** What the icon stands for. */
  label: string;
  icon: LucideIcon;
  tone: Tone;
  title: string;
  caption: string;
  /** What the filter finds it by, beside what it shows. */
  words: string[];
}

export type Loss = LostFile | LostLine;

export function isLine(loss: Loss): loss is LostLine {
  return 'line' in loss;
}

function sourceOf(entry: TimelineEntry): Pick<Row<unknown>, 'label' | 'icon' | 'tone' | 'words'> {
  if (entry.kind === 'outside') return { label: 'Outside Winnow', icon: Bot, tone: 'warning', words: [] };
  if (entry.kind === 'commit')
    return { label: 'Git commit', icon: GitCommitHorizontal, tone: 'neutral', words: [entry.commit, entry.author] };
  const { kind, changes, run, dream, commit = '' } = entry.run;
  const words = [run, commit, ...changes.map(({ title }) => title)];
  return { label: 'Winnow', icon: kind === 'undo' ? Undo2 : dream ? Moon : Wheat, tone: 'info', words };
}

export function entryRow(entry: TimelineEntry): Row<TimelineEntry> {
  const { id, at, kind, title, files } = entry;
  const source = sourceOf(entry);
  const caption = [
    entry.kind === 'commit' ? entry.author : source.label,
    ...(entry.kind === 'run' ? (entry.run.undone ? ['undone'] : []) : [plural(files.length, 'file')]),
  ].join(' · ');
  const words = [...source.words, ...files.flatMap(({ path, from = '' }) => [path, from])];
  return { ...source, key: id, item: entry, at, kind, title, caption, words };
}

export function lossRow(loss: Loss): Row<Loss> {
  const { path, version, at } = loss;
  const row = { item: loss, at, tone: 'danger' as const, words: [path] };
  if (isLine(loss)) {
    const label = `${loss.replacedBy ? 'Replaced' : 'Removed'} ${loss.part ?? 'line'}`;
    const title = loss.text.replace(/^\s*(?:[-*+]\s+|(?:```|~~~).*\n)/, '').split('\n')[0] ?? '';
    return {
      ...row,
      key: `${version}:${loss.line}:${path}:${loss.text}`,
      kind: 'line',
      label,
      icon: ListMinus,
      title,
      caption: loss.part ? `${path} · ${loss.part}` : path,
      words: [loss.text],
    };
  }
  const file = { kind: 'file', label: 'Deleted file', icon: FileMinus, title: splitPath(path).name };
  return { ...row, ...file, key: `${version}:${path}`, caption: loss.excerpt };
}

/** Latest first, and of one loss the files before the lines. */
export function lossRows({ files, lines }: Lost): Row<Loss>[] {
  return [...files, ...lines].map(lossRow).sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
}

export function matching<Item>(rows: Row<Item>[], text: string, kind: string): Row<Item>[] {
  const terms = text.toLowerCase().split(/\s+/).filter(Boolean);
  const ofKind = rows.filter((row) => kind === 'all' || row.kind === kind);
  if (terms.length === 0) return ofKind;
  return ofKind.filter(({ title, caption, label, words }) => {
    const all = [title, caption, label, ...words].join('\n').toLowerCase();
    return terms.every((term) => all.includes(term));
  });
}
