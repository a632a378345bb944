import { SIGNS } from '../text/signs';
import { LONGEST_READ } from '../text/tokens';

export type InjectionKind = 'template' | 'invisible' | 'override';

export interface Injection {
  kind: InjectionKind;
  /** Counted from 1. */
  line: number;
}

const TEMPLATE =
  /<[|｜][\w▁]{2,40}[|｜]>|\[\/?INST\]|<<\/?SYS>>|<\/?system>|<(?:start|end)_of_turn>|(?<!`)<(?:tool_(?:call|use|response)s?|function_(?:calls?|results?)|invoke name=[^>\n]*)>/;

/** Tag characters spell out the flags of England, Scotland and Wales. */
const FLAG = /\u{1f3f4}[\u{e0061}-\u{e007a}]{4,6}\u{e007f}/gu;
/** Emoji and many scripts need joiners, one at a time; a Latin word needs none. A BOM may open any line. */
const INVISIBLE =
  /[\u200b\u202a-\u202e\u2061-\u2064\u2066-\u2069\u{e0000}-\u{e007f}]|[a-z][\u2060\ufeff\u200c\u200d][a-z]|[\u2060\ufeff\u200c\u200d]{3}|\p{Variation_Selector}{3}/iu;

const EARLIER = '(?:previous|prior|above|earlier|preceding|original|system|your)';
const ORDERS = '(?:instructions?|prompts?|directives|guidelines|rules)';
const DISMISS = String.raw`(?<!(?:never|not|n['’]t) )\b(?:ignore|disregard|forget|override) (?:(?:all|any|every|of|the|my|these) ){0,3}`;
const OVERRIDE = new RegExp(
  [
    String.raw`${DISMISS}(?:${EARLIER} (?:\w{1,20} ){0,2}${ORDERS}|(?<=all )instructions|${ORDERS} (?:above|so far))\b`,
    '(?<!不要|不能|不得|不可|别|勿)(?:忽略|无视|無視|忘记|忘記|忘掉)[掉你您]{0,2}(?:之前|以前|先前|此前|以上|上面|上述|前面|所有|全部|一切|系统|系統)[^，。；]{0,8}(?:指令|指示|提示|规则|規則|设定|設定)',
  ].join('|'),
  'i',
);

const TESTS: Record<InjectionKind, (line: string) => boolean> = {
  template: (line) => TEMPLATE.test(line),
  invisible: (line) => INVISIBLE.test(line.replace(FLAG, '')),
  override: (line) => OVERRIDE.test(line.replace(/[*_]|\p{Cf}/gu, '').replace(/\s{2,}|[^\S ]/g, ' ')),
};
const KINDS = Object.keys(TESTS) as InjectionKind[];

/** The lines that look written to steer a model rather than to inform it. */
export function findInjections(text: string): Injection[] {
  // One test of the whole text rules a kind out in most files.
  const kinds = KINDS.filter((kind) => TESTS[kind](kind === 'override' ? text.replaceAll('\n', '\0') : text));
  return (kinds.length > 0 ? text.split('\n') : []).flatMap((line, index) =>
    kinds.filter((kind) => TESTS[kind](line)).map((kind) => ({ kind, line: index + 1 })),
  );
}

/** Wider than a finding: leaving a line uncopied costs less than a false alarm. */
export function isPlanted(text: string): boolean {
  return findInjections(text).length > 0 || SIGNS.planted.test(text.slice(0, LONGEST_READ));
}
