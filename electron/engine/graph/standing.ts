import { parseNumber } from '@shared/numbers';
import { field } from '../documents/fields';
import { valueIn } from '../documents/records';
import { SIGNS } from '../text/signs';
import type { Entry } from '../judgement/types';
import { isUserFile } from '../tree/common-names';

const DECISION = /^(?:key )?decisions?\b|决定|决策/i;
const USER_STATED = /^(?:user|feedback|correction|explicit)/;
const LOWEST_PRIORITY = 4;

const IMPORTANT =
  /\b(?:important|critical|crucial|essential|never forget|do not forget)\b|重要|切记|务必|千万|[⚠❗‼⭐📌]/iu;
const BOUNDARY =
  /\b(?:never|must not|mustn['’]t|off[- ]limits|not allowed|forbidden|boundary|allerg\w+|confidential)\b|^(?:do not|don['’]t)\b|禁止|不许|不准|不得|绝不|不要|过敏|底线|保密/i;
const EMOTION =
  /\b(?:loves?|hates?|afraid|scared|anxious|upset|angry|furious|proud|griev\w+|grief|died|passed away|thrilled|frustrat\w+|worried)\b|喜欢|讨厌|害怕|焦虑|生气|难过|伤心|自豪|去世|担心/i;

/** From a record's own members, or else from its file's front matter. */
export function stated({ file, statement }: Entry, key: string): unknown {
  return statement.record ? valueIn(statement.record, key) : field(file.document, key);
}

function wordAt(entry: Entry, key: string): string {
  const value = stated(entry, key);
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value).trim().toLowerCase() : '';
}

export function priorityOf(entry: Entry): number {
  const { file, statement } = entry;
  const given = /^p?(\d+)$/.exec(wordAt(entry, 'priority'))?.[1];
  if (given) return Math.min(Number(given), LOWEST_PRIORITY);
  if (isUserFile(file.path)) return 1;
  if (file.role === 'identity' || file.role === 'index') return 0;
  const labels = [file.store, wordAt(entry, 'type'), wordAt(entry, 'category'), ...statement.headings];
  const isDecision = labels.some((label) => DECISION.test(label)) || SIGNS.decision.test(statement.text);
  const isUserStated =
    statement.speaker === 'user' || ['source', 'origin', 'type'].some((key) => USER_STATED.test(wordAt(entry, key)));
  return isDecision || isUserStated ? 1 : 2;
}

/** Marked importance or a boundary is enough to protect a memory from pruning. Emotion alone is not. */
export function decayResistanceOf(entry: Entry, text: string): number {
  const given = parseNumber(stated(entry, 'decay_resistance'));
  if (given !== undefined) return Math.min(1, Math.max(0, given));
  const kind = wordAt(entry, 'context_type');
  const isMarked =
    wordAt(entry, 'pinned') === 'true' ||
    ['importance', 'priority', 'severity'].some((key) => /^(?:high|critical)$/.test(wordAt(entry, key))) ||
    [text, ...entry.statement.headings].some((each) => IMPORTANT.test(each));
  const isBoundary = kind === 'boundary' || BOUNDARY.test(text);
  const isEmotional = kind.startsWith('emotion') || EMOTION.test(text);
  return Math.min(1, (isMarked ? 0.5 : 0) + (isBoundary ? 0.5 : 0) + (isEmotional ? 0.3 : 0));
}

export function isObservation(entry: Entry): boolean {
  return ['type', 'source'].some((key) => wordAt(entry, key) === 'observation');
}
