/** Ways in which a statement limits what it asserts. */
export type Qualifier =
  /** Holds only in some cases: an exception, a fallback, a condition. */
  | 'conditional'
  /** A wish, a target, a guess or an example. */
  | 'unreal'
  /** How things used to be. */
  | 'past'
  /** About one occasion. */
  | 'episode'
  /** One more of several. */
  | 'additive'
  /** Announces that something is different now. */
  | 'change';

export type State = 'on' | 'off' | 'open' | 'done';

/** What shows whether a journal line will still matter in a month. */
export type Sign =
  | 'preference'
  | 'decision'
  | 'correction'
  /** Who someone is. */
  | 'person'
  /** Holds from now on. */
  | 'onward'
  /** An obligation or a ban. */
  | 'rule'
  /** Happens again and again. */
  | 'habit'
  /** A verb that says what happened, or is happening. */
  | 'event'
  /** Tied to one day or moment. */
  | 'occasion'
  /** How things stand for now, or that all is as usual. */
  | 'status'
  /** To be done once. */
  | 'errand'
  /** A guess, a question, or advice that nobody has taken. */
  | 'guess'
  /** Thanks, assent and small talk. */
  | 'chatter'
  /** Stands for a person who was named before. */
  | 'pronoun'
  /** An opening that needs what came before it: a pronoun, a conjunction, a verb without its subject. */
  | 'leaning'
  /** Points at something that another line names: "the second option". */
  | 'dangling'
  /** Takes back what was just said. */
  | 'retraction'
  /** Opens a step, which a procedure may well repeat. */
  | 'step'
  /** Tries to take over the agent that reads it. */
  | 'planted';

/** A list of phrases, separated by commas. */
export type Phrases = string;

/**
 * What the rules know of one language. All languages apply at once, since memory mixes them within a line, so a word
 * that is common in English too ("die", "son", "van") is left out of the others.
 */
export interface Language {
  /** Carry no meaning of their own. */
  fillers: Phrases;
  copulas: Phrases;
  /** Prepositions and conjunctions. The first of a group stands for it. */
  relations: Phrases[];
  negations: Phrases;
  /** Spelled as another language's negation, and none where the text has these signs of this one. */
  falseNegations?: { words: Phrases; where: RegExp };
  /** Modals, quantifiers and pronouns. */
  operators?: Phrases[];
  /** Make a statement firm without changing what its denial would be: "always", "must". */
  emphatics: Phrases;
  /** Ordinary words that contain a cue, and must not be read as one. */
  plainWords?: Phrases;
  /** Interchangeable words, irregular forms included. */
  synonyms?: Phrases[];
  /** Pairs that exclude each other. */
  opposites: Phrases[];
  states: Record<State, Phrases>;
  qualifiers: Record<Qualifier, Phrases>;
  /** What follows is the old value. */
  formerly: Phrases;
  /** Between an old value and the new one. */
  becomes?: Phrases;
  /** Verb forms that put a statement in the past, beyond those that the stemmer sees. */
  pastForms?: Phrases;

  /** Take one name at a time: a person lives in one town. */
  oneValued: Phrases;
  /** Take many objects at once, so that a second one contradicts nothing. */
  manyValued?: Phrases;
  /** The number after one of these says which is meant: "step 2". */
  numbered: Phrases;
  /** Are counted afresh on each occasion. */
  measured?: Phrases;
  /** Join a subject to its value, and say nothing themselves: a job "runs at" noon. */
  linking?: Phrases;
  /** Words of headings and file names that name no subject. */
  sectionWords: Phrases;
  /** Keys that introduce a remark, not a property. */
  remarkKeys: Phrases;
  /** Properties that anything can have, and that mean nothing without a subject. */
  genericKeys: Phrases;
  /** Too common to name a topic. */
  lightWords?: Phrases;

  /** Marks a statement, or all under a heading, as no longer in force. */
  superseded?: Phrases;
  /** Headings of sections that record how things were, or give examples. */
  historyHeadings: Phrases;
  /** Headings over steps that are taken in order. */
  procedures: Phrases;
  /** Headings over what has changed. */
  updateHeadings?: Phrases;
  /** Say when a file was last touched, and nothing of when its lines were written. */
  stamps?: Phrases;
  /** What reference documents and records are called, in their titles and folders. */
  documents: Record<'reference' | 'record', Phrases>;

  numbers: Record<string, number>;
  /** Multiply the number before them. */
  scales?: Record<string, number>;
  /** Spellings, the dimension, and the size in that dimension's base unit. */
  units: [spellings: Phrases, dimension: string, size: number][];
  /** From Monday. */
  weekdays: Phrases[];
  months?: Phrases[];
  /** How often: hourly, daily, weekly, fortnightly, monthly, quarterly, yearly. */
  periods?: Phrases[];
  /** Words beside an hour that place it in the first or the second half of the day. */
  halfDays?: [morning: Phrases, afternoon: Phrases];
  /** After an hour: thirty minutes past. */
  halfPast?: Phrases;
  /** Words that spell a whole value: "noon", "half an hour". */
  spelled?: [spellings: Phrases, dimension: string, amount: number][];
  /** Before an hour: the minutes that they add to it. */
  aroundHour?: Record<string, number>;

  /** Each phrase is a regular expression, and a comma and a space end it. */
  signs: Partial<Record<Sign, Phrases>>;
  /** Headings of a journal that name a part of the day or a kind of occasion, and no subject. */
  diaryHeadings?: Phrases;
  project: ProjectWords;
  secrets: SecretWords;
}

/** How a line speaks of a file or a tool. Each phrase is a regular expression, as in `signs`. */
export interface ProjectWords {
  /** Say that something was removed, renamed or replaced. */
  gone: Phrases;
  /** Make a sentence the story of one occasion. */
  past: Phrases;
  /** Stand right before what is to be avoided. */
  shunned?: Phrases;
  /** Stand right before a tool that is in use. */
  uses?: Phrases;
}

/** Each is a regular expression for whole words, in any case. Labels may take a plural s. */
export interface SecretWords {
  /** Parts of words, one of which is in each label and group. A line without any is passed over, for speed. */
  stems: string;
  passwords: string;
  /** Labels of values that are made of words. */
  phrases: string;
  /** Labels of values that may be digits alone. */
  codes: string;
  keys: string;
  /** Labels that mostly mean something else. */
  everyday: string;
  /** Headings of user names and passwords together. */
  groups: string;
  /** What joins a label to its value in a sentence. */
  links: string;
  /** What says whose secret it is: "the password for the router". */
  owners?: string;
  /** Words that show a line to be about signing in. */
  signIn: string;
  /** Fields that stand beside credentials, and are none. */
  publicFields: string;
  /** Words that make an everyday label harmless: "cache key". */
  publicKinds?: string;
  /** Words that are about a password, where one could stand: "unknown". */
  remarks?: string;
  /** The forms of words that open such a remark: "unchanged", "stored". */
  participles?: string;
}
