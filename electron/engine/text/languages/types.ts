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
  /** An obligation, a ban or a standing instruction. */
  | 'rule'
  /** Happens again and again. */
  | 'habit'
  /** Something found out, or marked as worth remembering. */
  | 'lesson'
  /** Who someone is. */
  | 'person'
  /** A change whose result stays. */
  | 'change'
  /** A verb that says how things are. */
  | 'state'
  /** A verb that says what happened, or is happening. */
  | 'event'
  /** Tied to one day or moment. */
  | 'occasion'
  /** How things stand for now, or that all is as usual. */
  | 'status'
  /** To be done once. */
  | 'errand'
  | 'guess'
  /** Thanks, assent and small talk. */
  | 'chatter'
  /** Tries to take over the agent that reads it. */
  | 'planted';

/** For telling durable facts in a journal. Each phrase is a regular expression; a comma and a space end it. */
export interface JournalCues {
  signs: Record<Sign, Phrases>;
  /** Headings over what is meant to be kept, over what is not, and over anything at all. */
  headings: Record<'lasting' | 'passing' | 'neutral', Phrases>;
  /** Openings that add nothing to a fact. */
  leadIns: Phrases;
  /** Stand for a person, and for a thing, that was named before. */
  pronouns: Record<'person' | 'thing', Phrases>;
  /** Open a sentence whose subject is left out. */
  subjectless: Phrases;
  /** Words that frame a fact and are no part of it: "mentioned", "again". */
  framing: Phrases;
}

/** A list of phrases, separated by commas. */
export type Phrases = string;

/** The least that makes a language's claims comparable. */
export type Vocabulary = Pick<
  Language,
  | 'fillers'
  | 'numbers'
  | 'opposites'
  | 'copulas'
  | 'relations'
  | 'negations'
  | 'states'
  | 'qualifiers'
  | 'formerly'
  | 'units'
  | 'weekdays'
>;

/** Everything that the built-in analysis knows about one language. */
export interface Language {
  /** Carry no meaning of their own. */
  fillers: Phrases;
  copulas: Phrases;
  /** Prepositions and conjunctions: no topic, but a merge must keep them. The first of a group stands for it. */
  relations: Phrases[];
  /** Modals, quantifiers and pronouns: no topic either, and never dropped. */
  operators: Phrases[];
  negations: Phrases;
  /** Ordinary words that contain a cue, and must not be read as one. */
  plainWords: Phrases;
  /** Interchangeable words, irregular forms included. */
  synonyms: Phrases[];
  /** Pairs that exclude each other. */
  opposites: Phrases[];
  states: Record<State, Phrases>;
  qualifiers: Record<Qualifier, Phrases>;
  /** What follows is the old value. */
  formerly: Phrases;
  /** Between an old value and the new one. */
  becomes: Phrases;
  /** Marks a statement, or all under a heading, as no longer in force. */
  superseded: Phrases;
  /** Headings of sections that record how things were, or a conflict that is settled. */
  historyHeadings: Phrases;
  /** Take many objects at once, so that a second one contradicts nothing. */
  manyValued: Phrases;
  /** Words of headings and file names that name no subject. */
  sectionWords: Phrases;
  /** Keys that introduce a remark, not an attribute. */
  remarkKeys: Phrases;
  /** Attributes that anything can have, and that mean nothing without a subject. */
  commonAttributes: Phrases;
  numbers: Record<string, number>;
  /** Multiply the number before them. */
  scales: Record<string, number>;
  /** Spellings, the dimension, and the size in that dimension's base unit. */
  units: [spellings: Phrases, dimension: string, size: number][];
  /** From Monday. */
  weekdays: Phrases[];
  months: Phrases[];
  /** How often: hourly, daily, weekly, fortnightly, monthly, quarterly, yearly. */
  periods: Phrases[];
  /** Words beside an hour that place it in the first or the second half of the day. */
  halfDays: [morning: Phrases, afternoon: Phrases];
  /** After an hour: thirty minutes past. */
  halfPast: Phrases;
  /** Words that spell a whole value: "noon", "half an hour". */
  spelled: [spellings: Phrases, dimension: string, amount: number][];
  /** Before an hour: the minutes that they add to it. */
  aroundHour: Record<string, number>;
  /** Say that there is no other. */
  exclusive: Phrases;
  /** Say that what was forbidden is allowed. */
  permits: Phrases;
  /** Lift a duty, when they are negated: "no need to ask". */
  duties: Phrases;
  /** Open an exception, or mark a stand-in. */
  exceptions: Phrases;
  /** Say that something waited for has come about. */
  outcomes: Phrases;
  /** Say that something is given up, where they are said of a named thing. */
  partings: Phrases;
  /** Stand for the thing that they follow: to close the "Zettle account" is to stop using Zettle. */
  standIns: Phrases;
  /** Headings over what has changed. */
  updateHeadings: Phrases;
  /** Join a subject to its value, and say little themselves: a job "runs at" or "is scheduled for" noon. */
  lightWords: Phrases;
  /** Say when a file was last touched, and nothing of when its lines were written. */
  stamps: Phrases;
  /** Verb forms that put a statement in the past, beyond those that the stemmer sees. */
  pastForms: Phrases;
  journal: JournalCues;
  /** Regular expressions for the labels of credentials. */
  secretLabels: string[];
  /** Regular expressions for what joins such a label to its value. */
  secretLinks: string[];
  /** Regular expressions for words that show a line to be about signing in. */
  signIn: string[];
  /** Regular expressions for fields that stand beside credentials, and are none. */
  publicFields: string[];
}
