import { fingerprint } from '../fingerprint';
import { LIMITS } from '../limits';
import type { Block } from './blocks';
import { plainText, splitSentences } from './inline';
import type { Lines } from './lines';
import { findLinks } from './links';
import {
  ENVELOPE,
  firstLineWithComments,
  hasPromotionSuffix,
  isBareLabel,
  isMachineText,
  isSessionField,
  speakerOf,
  TURN,
  withoutTrailer,
} from './noise';
import type { Heading, Link, Span, Statement } from './types';

interface OpenBullet {
  indent: number;
  text: string;
  struck: boolean;
  isNoise: boolean;
  statement?: Statement;
}

type Particulars = Pick<Statement, 'kind' | 'extent' | 'table' | 'checked'> &
  Partial<Pick<Statement, 'text' | 'struck'>>;

/** A key takes this much of each heading and parent, or a huge one would be hashed again for every line under it. */
const KEYED_CONTEXT = 2000;

/** Walks a file's blocks, and gives each statement its context. */
export class StatementReader {
  readonly statements: Statement[] = [];
  readonly headings: Heading[] = [];
  readonly links: Link[] = [];
  private readonly openHeadings: Heading[] = [];
  private readonly openBullets: OpenBullet[] = [];
  private headingPath: string[] = [];
  private header?: { row: string; cells: string[] };
  private speaker: Statement['speaker'];
  private readonly isTranscript: boolean;

  constructor(
    private readonly text: string,
    private readonly lines: Lines,
  ) {
    // "User: Dana" alone is a fact, not a turn.
    this.isTranscript = /^(?:\*\*)?(?:assistant|助手)(?:\*\*)?[:：]/im.test(text);
  }

  /** One statement past the root's limit is enough to halt the scan, so no memory is spent on more. */
  private get isFull(): boolean {
    return this.statements.length > LIMITS.root.statements;
  }

  read(block: Block): void {
    if (this.isFull) return;
    this.closeBullets(block);
    if (block.type === 'bullet') this.readBullet(block);
    else if (block.type === 'paragraph') this.readParagraph(block);
    else if (block.type === 'row' && block.header !== null) this.readRow(block, block.header);
    else if (block.type !== 'code') this.linksIn(block);
    if (block.type === 'heading') this.readHeading(block);
  }

  private closeBullets(block: Block): void {
    const indent = 'indent' in block ? block.indent : 0;
    const open = this.openBullets;
    while (open.length >= LIMITS.bulletNesting || (open.at(-1)?.indent ?? -1) >= indent) open.pop();
    for (const { statement } of open) {
      if (!statement) continue;
      statement.hasChildren = true;
      statement.extent.end = this.wholeLines(block).end;
    }
  }

  private readHeading(block: Block & { level: number }): void {
    const { start, end } = this.wholeLines(block);
    const text = plainText(this.text.slice(block.start, block.end)).replace(/ #+$|[:：]$/, '');
    const heading = { level: block.level, text, line: block.line, start, end, sectionEnd: this.text.length };
    for (let open = this.openHeadings.at(-1); open && open.level >= block.level; open = this.openHeadings.at(-1)) {
      open.sectionEnd = start;
      this.openHeadings.pop();
    }
    this.openHeadings.push(heading);
    this.headings.push(heading);
    this.headingPath = this.openHeadings.map((open) => open.text);
    if (block.level <= 2) this.speaker = undefined;
  }

  private readBullet(block: Block & { indent: number }): void {
    const box = /^\[([ xX])\][ \t]+/.exec(this.text.slice(block.start, Math.min(block.start + 8, block.end)));
    const span = { start: block.start + (box?.[0].length ?? 0), end: block.end };
    const statement = this.add(span, {
      kind: 'bullet',
      extent: this.wholeLines(block, firstLineWithComments(this.lines, block.line)),
      checked: box ? box[1] !== ' ' : undefined,
    });
    const text = statement?.text ?? plainText(this.text.slice(span.start, span.end));
    const isNoise = !statement && text !== '';
    this.openBullets.push({ indent: block.indent, text, struck: statement?.struck ?? false, isNoise, statement });
  }

  private readParagraph(block: Block): void {
    const turn = this.isTranscript ? TURN.exec(this.text.slice(block.start, block.end)) : null;
    if (turn) this.speaker = speakerOf(turn[1] ?? '');
    let offset = block.start + (turn?.[0].length ?? 0);
    if (this.speaker) offset += ENVELOPE.exec(this.text.slice(offset, block.end))?.[0].length ?? 0;
    const sentences = splitSentences(this.text.slice(offset, block.end));
    sentences.forEach((sentence, index) => {
      if (this.isFull) return;
      const span = { start: offset + sentence.start, end: offset + sentence.end };
      const next = sentences[index + 1];
      const before = sentences[index - 1];
      let extent = this.wholeLines(block);
      if (next) extent = { start: span.start, end: offset + next.start };
      else if (before) extent = { start: offset + before.end, end: span.end };
      this.add(span, { kind: 'sentence', extent });
    });
  }

  private readRow(block: Block, header: string): void {
    const cells = cellsOf(this.text.slice(block.start, block.end));
    if (this.header?.row !== header) this.header = { row: header, cells: cellsOf(header) };
    const table = { header: this.header.cells, cells };
    const struck = /^[\s|]*~~/.test(this.text.slice(block.start, block.end));
    this.add(block, { kind: 'row', extent: this.wholeLines(block), table, text: cells.join(' | '), struck });
  }

  private add({ start, end: writtenEnd }: Span, particulars: Particulars): Statement | undefined {
    const written = this.text.slice(start, writtenEnd);
    const raw = withoutTrailer(written);
    const end = start + raw.length;
    const links = this.linksIn({ start, end });
    const visible = particulars.text ?? plainText(raw);
    // What follows a struck line's opening is a remark on it: "~~Order clay~~ → done".
    const isStruck = particulars.struck ?? (raw.startsWith('~~') && raw.includes('~~', 2));
    const text = isStruck ? plainText(raw.replaceAll('~~', '')) : visible;
    if (this.isNoise(text, written)) return undefined;

    const parents = this.openBullets.map((parent) => parent.text);
    // Pins and decisions are stored by key, so a source that is named after the words stays a part of it.
    const keyed = raw === written || isStruck ? text : plainText(written).replace(/\s?\[score=[^\]]{1,300}\]$/, '');
    const above = [...this.headingPath, ...parents].map((each) => each.slice(0, KEYED_CONTEXT));
    // With every field present, all statements have one shape, which makes them quicker to read.
    const statement: Statement = {
      key: fingerprint(keyed, ...above),
      kind: particulars.kind,
      text,
      raw,
      start,
      end,
      line: this.lines.lineAt(start),
      endLine: this.lines.lineAt(Math.max(start, end - 1)),
      extent: particulars.extent,
      headings: this.headingPath,
      parents,
      hasChildren: false,
      table: particulars.table,
      checked: particulars.checked,
      struck: isStruck || this.openBullets.some((parent) => parent.struck),
      speaker: this.speaker,
      links,
    };
    this.statements.push(statement);
    return statement;
  }

  private isNoise(text: string, raw: string): boolean {
    return (
      isMachineText(text) ||
      isSessionField(text, this.headingPath.at(-1)) ||
      (hasPromotionSuffix(raw) && isBareLabel(raw)) ||
      this.openBullets.some((parent) => parent.isNoise)
    );
  }

  private linksIn(span: Span): Link[] {
    const links = findLinks(span, this.lines);
    for (const link of links) this.links.push(link);
    return links;
  }

  private wholeLines(block: Block, from = block.line): Span {
    return { start: this.lines.start(from), end: this.lines.start(block.endLine + 1) };
  }
}

export function cellsOf(row: string): string[] {
  return row
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map(plainText);
}
