import { OWNER, type Packet } from '@shared/reading';
import { groupBy } from '../collections';
import { fingerprint } from '../fingerprint';
import type { Desk, Page } from '../desk/desk';
import { type Brief, instructionsOf } from './instructions';
import { matchesOf } from './matches';
import { bytesOf, entriesOf, isLoaded, marksOf, materialOf, range, type Excerpt } from './material';
import { isShownWhole, printed, printedSize } from './printing';
import type { SentPacket } from './types';

export interface PacketRequest {
  packetBytes: number;
  /** The marks of the lines that have been read. */
  read: ReadonlySet<string>;
  all?: boolean;
  /** The owner has just said something, which any line may be outdated by. */
  isTold?: boolean;
}

/**
 * When a root needs several packets, this share of each is text to review, and the rest is context from other files.
 */
const OWN_SHARE = 0.78;
/** Lines from elsewhere add at most this share to a packet's own, which keeps a reading under 1.5 times its text. */
const CONTEXT_SHARE = 0.28;
/** However small the setting, a packet has this much room beside its instructions. */
const LEAST_ROOM = 1500;
const LATEST_TOLD = 10;

const sizeOf = (excerpts: Excerpt[]): number => excerpts.reduce((sum, excerpt) => sum + printedSize(excerpt), 0);

/** A file that no packet can hold is cut, at a heading where there is one in the second half. */
function partsOf({ page, lines }: Excerpt, room: number): Excerpt[] {
  const headings = new Set(page.document.headings.map(({ line }) => line));
  const parts: Excerpt[] = [];
  let [part, size]: [number[], number] = [[], 0];
  for (const line of lines) {
    const more = bytesOf({ page, lines: [line] }) + String(line).length + 1;
    if (part.length > 0 && (size + more > room || (headings.has(line) && size > room * 0.8))) {
      parts.push({ page, lines: part });
      [part, size] = [[], 0];
    }
    part.push(line);
    size += more;
  }
  return [...parts, { page, lines: part }];
}

function groupsOf(excerpts: Excerpt[], room: number): Excerpt[][] {
  const total = sizeOf(excerpts);
  if (total <= room) return excerpts.length > 0 ? [excerpts] : [];
  const most = room * OWN_SHARE;
  const even = total / Math.ceil(total / most);
  const groups: Excerpt[][] = [];
  let size = Infinity;
  for (const part of excerpts.flatMap((excerpt) =>
    printedSize(excerpt) > most ? partsOf(excerpt, most - 200) : excerpt,
  )) {
    const more = printedSize(part);
    if (size >= even || size + more > most) {
      groups.push([]);
      size = 0;
    }
    groups.at(-1)?.push(part);
    size += more;
  }
  return groups;
}

/** The always-loaded files where they fit, and then the lines from elsewhere that best match the packet's own. */
function contextOf(own: Excerpt[], elsewhere: Excerpt[], room: number, fresh: Excerpt[]): Excerpt[] {
  const loaded = elsewhere.filter(({ page }) => isLoaded(page));
  const whole = sizeOf(loaded) <= room - sizeOf(own) ? loaded : [];
  let left = Math.min(room - sizeOf(own), sizeOf(own) * CONTEXT_SHARE) - sizeOf(whole);
  const taken = new Map<Page, Set<number>>();
  const isStanding = ({ page }: Excerpt): boolean => page.file.role !== 'journal';
  const anchors = fresh.length > 0 ? fresh : own.some(isStanding) ? own.filter(isStanding) : own;
  for (const { page, statement } of left > 0
    ? matchesOf(
        anchors,
        elsewhere.filter((excerpt) => !whole.includes(excerpt)),
      )
    : []) {
    const lines = range(statement.line, statement.endLine).filter((line) => !taken.get(page)?.has(line));
    const cost = printedSize({ page, lines }, !taken.has(page));
    if (cost > left) continue;
    left -= cost;
    taken.set(page, new Set([...(taken.get(page) ?? []), ...lines]));
  }
  return [...whole, ...Array.from(taken, ([page, lines]) => ({ page, lines: [...lines] }))];
}

/** One excerpt for each file: the always-loaded first, and the journals last and by date. */
function joined(excerpts: Excerpt[]): Excerpt[] {
  const rank = ({ page }: Excerpt): number =>
    isLoaded(page) ? 0 : page.file.role === 'store' ? 1 : page.path === OWNER ? 3 : 2;
  return Array.from(
    groupBy(excerpts, ({ page }) => page),
    ([page, parts]) => ({ page, lines: parts.flatMap(({ lines }) => lines).sort((a, b) => a - b) }),
  ).sort((a, b) => rank(a) - rank(b) || (rank(a) === 2 ? a.page.path.localeCompare(b.page.path) : 0));
}

/** The packets that have unread text. */
export function packetsOf(
  desk: Desk,
  { packetBytes, read, all, isTold }: PacketRequest,
): (Packet & { sent: SentPacket })[] {
  const { excerpts, older } = materialOf(desk);
  const owner = desk.page(OWNER);
  const told = owner?.text ? [{ page: owner, lines: range(1, owner.lines.count).slice(-LATEST_TOLD) }] : [];
  const plain: Brief = { id: fingerprint(), hasNew: true, hasExcerpts: true, isTold: Boolean(isTold), shown: '' };
  const room = Math.max(
    LEAST_ROOM,
    packetBytes - Buffer.byteLength(instructionsOf(desk, plain).join('')) - sizeOf(told),
  );
  const groups = groupsOf(excerpts, room);

  return groups.flatMap((own) => {
    const unread = own
      .map(({ page, lines }) => ({ page, lines: lines.filter((line) => !read.has(page.mark(line))) }))
      .filter(({ lines }) => lines.length > 0);
    if (unread.length === 0 && !all && !isTold) return [];
    const marks = marksOf(own);
    const fresh = all || marksOf(unread).length === marks.length ? [] : unread;
    const elsewhere = [...groups.filter((group) => group !== own).flat(), ...older.map(entriesOf)];
    const context = contextOf(own, elsewhere, room, fresh);
    const shown = joined([...own, ...context, ...told]);
    const files = [...new Set(own.map(({ page }) => page.path))];
    const body = shown
      .map((excerpt) =>
        printed(
          desk,
          excerpt,
          fresh.filter(({ page }) => page === excerpt.page).flatMap(({ lines }) => lines),
          room,
        ),
      )
      .join('\n');
    const id = fingerprint(body);
    const [opening, closing] = instructionsOf(desk, {
      id,
      hasNew: fresh.length > 0,
      hasExcerpts: context.length > 0 || groups.length > 1,
      isTold: Boolean(isTold),
      shown: body,
    });
    const seen = marksOf(
      shown.map(({ page, lines }) => ({ page, lines: lines.filter((line) => isShownWhole(page, line, room)) })),
    );
    return {
      id,
      text: opening + body + closing,
      files,
      sent: { id, own: marks, files: shown.map(({ page }) => page.path), shown: seen },
    };
  });
}
