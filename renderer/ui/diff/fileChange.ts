import type { FileDiff } from '@shared/plan';
import { FileDiff as FileEdited, FileMinus, FileOutput, FilePlus, type LucideIcon } from 'lucide-react';
import type { Tone } from '../tone';

export interface FileChange {
  path: string;
  movedFrom: string | null;
  label: string;
  icon: LucideIcon;
  tone: Tone;
}

export function describeChange({ pathBefore, pathAfter, before, after }: FileDiff): FileChange {
  const place = { path: pathAfter ?? pathBefore ?? '', movedFrom: null };
  if (before === null) return { ...place, label: 'New', icon: FilePlus, tone: 'success' };
  if (after === null) return { ...place, label: 'Deleted', icon: FileMinus, tone: 'danger' };
  if (pathBefore === pathAfter) return { ...place, label: 'Changed', icon: FileEdited, tone: 'neutral' };
  const label = before === after ? 'Moved' : 'Moved and edited';
  return { ...place, movedFrom: pathBefore, label, icon: FileOutput, tone: 'info' };
}
