import {
  type Coverage,
  type Due,
  type Origin,
  type Packet,
  type ReadingRequest,
  type ReadingStatus,
  type Submission,
  USUAL_PACKET_BYTES,
} from '@shared/reading';
import { parseAnswer } from '../../engine/reader/answer';
import { stored } from '../../engine/reader/stored';
import { Desk } from '../../engine/desk/desk';
import { coverageOf, marksOf, materialOf } from '../../engine/reader/material';
import { packetsOf } from '../../engine/reader/packets';
import { Fault, type ReadingNotes, type StoredFinding } from '../../engine/reader/types';
import { readerSummary } from './reader';
import { type Readable, sourceOf } from './source';

const MOST_FINDINGS = 2000;
const MOST_SUBMISSIONS = 50;
/** Packets that were handed out before may still be answered. */
const EARLIER_PACKETS = 40;

function laidOut(readable: Readable, { now = new Date(), tell }: ReadingRequest): { desk: Desk; notes: ReadingNotes } {
  const source = sourceOf(readable);
  const { situation, ledger, mask } = source.look(now);
  const notes = source.store.notes();
  const words = tell && `${situation.today}: ${mask(tell.replace(/\s+/g, ' ').trim())}`;
  const told = words ? [...notes.told.filter((each) => each !== words), words] : notes.told;
  return { desk: new Desk(situation, ledger, mask, told, source.task), notes: { ...notes, told } };
}

function due(
  readable: Readable,
  request: ReadingRequest,
): ReturnType<typeof laidOut> & { packets: ReturnType<typeof packetsOf> } {
  const { desk, notes } = laidOut(readable, request);
  const packetBytes = readerSummary(readable.environment.home)?.packetBytes ?? USUAL_PACKET_BYTES;
  return {
    desk,
    notes,
    packets: packetsOf(desk, {
      packetBytes,
      read: new Set(notes.read),
      all: request.all,
      isTold: Boolean(request.tell),
    }),
  };
}

/** A token is about three and a half bytes of English, or one Chinese character. */
export function sizeOf(packets: Packet[]): Due {
  const bytes = packets.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);
  return { packets: packets.length, bytes, tokens: Math.ceil(bytes / 3.5) };
}

export function coverageIn(readable: Readable, now?: Date): Coverage {
  const { desk, notes } = laidOut(readable, { now });
  return coverageOf(desk, notes);
}

/** Sends and stores nothing. */
export function readingStatus(readable: Readable, request: ReadingRequest): ReadingStatus {
  const { desk, notes, packets } = due(readable, request);
  return { reader: readerSummary(readable.environment.home), coverage: coverageOf(desk, notes), due: sizeOf(packets) };
}

/** What each holds is noted, so that its answer can mark it read. */
export function duePackets(readable: Readable, request: ReadingRequest): Packet[] {
  const { store } = sourceOf(readable);
  const { notes, packets } = due(readable, request);
  if (request.tell) store.change((latest) => ({ ...latest, told: notes.told }));
  const earlier = store.sentPackets().filter(({ id }) => !packets.some((packet) => packet.id === id));
  if (packets.length > 0)
    store.saveSentPackets([...earlier.slice(-EARLIER_PACKETS), ...packets.map(({ sent }) => sent)]);
  return packets.map(({ id, text, files }) => ({ id, text, files }));
}

/** Checks each finding against the root as it is now, and keeps those that hold. It writes nothing in the root. */
export function submitAnswer(readable: Readable, text: string, origin: Origin): Submission {
  const { store, check, withLater } = sourceOf(readable);
  const answer = parseAnswer(text);
  const { desk, notes } = laidOut(readable, origin);
  const sent = store.sentPackets().find(({ id }) => id === (origin.packet ?? answer.packet));
  const accepted: StoredFinding[] = [];
  const dropped: Submission['dropped'] = [];
  answer.findings.forEach((raw, index) => {
    try {
      accepted.push(stored(check(desk, raw, sent)));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      dropped.push({ index, why: desk.mask(error.message) });
    }
  });
  if (answer.cut) dropped.push({ index: answer.findings.length, why: answer.cut });

  // An answer of which nothing holds says nothing of the packet.
  const isRead = !answer.cut && (accepted.length > 0 || dropped.length === 0);
  const submission = { at: (origin.now ?? new Date()).toISOString(), by: origin.by, accepted: accepted.length };
  store.change((latest) => ({
    findings: withLater(latest.findings, accepted).slice(-MOST_FINDINGS),
    read: stillUseful(desk, [...new Set([...latest.read, ...(sent && isRead ? sent.own : [])])]),
    told: [...new Set([...latest.told, ...notes.told])],
    submissions: [...latest.submissions, submission].slice(-MOST_SUBMISSIONS),
  }));
  return { accepted: accepted.length, dropped };
}

/** The marks of lines that have gone are kept for a while, since an undo brings those lines back. */
function stillUseful(desk: Desk, marks: string[]): string[] {
  const present = new Set(marksOf(materialOf(desk).excerpts));
  return [
    ...marks.filter((mark) => !present.has(mark)).slice(-present.size - 1000),
    ...marks.filter((mark) => present.has(mark)),
  ];
}
