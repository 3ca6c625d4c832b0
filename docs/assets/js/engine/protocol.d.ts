// Made by scripts/protocol_types.py from requests/protocol.py, which says what all means.

export interface Requests {
  "wake": WakeRequest;
  "show": TableRequest;
  "pick": TableRequest;
  "verb": TableRequest;
  "move": TableRequest;
  "onward": TableRequest;
  "undo": TableRequest;
  "list": TableRequest;
  "again": TableRequest;
  "steps": StepsRequest;
  "open": OpenRequest;
  "judge": JudgeRequest;
  "share": ShareRequest;
  "example": ExampleRequest;
  "witness": WitnessRequest;
  "opinion": OpinionRequest;
  "write-draft": WriteDraftRequest;
  "read-draft": ReadDraftRequest;
  "sit-down": SitDownRequest;
  "play": PlayRequest;
  "count": CountRequest;
  "recount": RecountRequest;
  "open-pad": OpenPadRequest;
}

export interface Answers {
  "wake": WakeAnswer;
  "show": TableAnswer;
  "pick": TableAnswer;
  "verb": TableAnswer;
  "move": TableAnswer;
  "onward": TableAnswer;
  "undo": TableAnswer;
  "list": TableAnswer;
  "again": TableAnswer;
  "steps": StepsAnswer;
  "open": OpenAnswer;
  "judge": JudgeAnswer;
  "share": Message;
  "example": ExampleAnswer;
  "witness": WitnessAnswer;
  "opinion": OpinionAnswer;
  "write-draft": WriteDraftAnswer;
  "read-draft": ReadDraftAnswer;
  "sit-down": Screen;
  "play": Screen;
  "count": CountAnswer;
  "recount": RecountAnswer;
  "open-pad": OpenPadAnswer;
}

export interface Impossible {
  impossible: true;
  status: string;
  message: string;
  advised: string;
  line: number | null;
}

export interface WakeRequest {
  action: "wake";
}

export interface WakeAnswer {
}

export interface TryState {
  case: string;
  rules: string | null;
  kept: number;
  moves?: Array<string>;
  name?: string;
  beat?: number;
  numbered?: boolean;
  goal?: string;
}

export interface TableRequest {
  action: "show" | "pick" | "verb" | "move" | "onward" | "undo" | "list" | "again";
  state: TryState;
  value?: string;
  picks?: Array<string>;
}

export interface TableAnswer {
  state?: TryState;
  felt?: string;
  status?: string;
  verbs?: string;
  more?: string;
  case?: string;
  link?: string;
  undo?: boolean;
  solved?: boolean;
}

export interface StepsRequest {
  action: "steps";
  cases: Array<string>;
  rules: string | null;
  name?: string;
}

export interface StepsAnswer {
  steps: Array<string>;
  links: Array<string>;
}

export interface CaseSource {
  case?: string;
  link?: string;
  rules?: string;
  name?: string;
}

export interface JudgeRequest {
  case?: string;
  link?: string;
  rules?: string;
  name?: string;
  action: "judge";
}

export interface JudgeAnswer {
  unplayed: boolean;
  answer: string;
  reasons: string;
  link: string;
}

export interface OpenRequest {
  case?: string;
  link?: string;
  rules?: string;
  name?: string;
  action: "open";
}

export interface OpenAnswer {
  unplayed: boolean;
  answer: string;
  reasons: string;
  link: string;
  table: string;
  step: number;
  case: string;
}

export interface ExampleRequest {
  action: "example";
  case: string;
}

export interface ExampleAnswer {
  example: string;
}

export interface ShareRequest {
  case?: string;
  link?: string;
  rules?: string;
  name?: string;
  action: "share";
  discreet: boolean;
}

export interface Message {
  link: string;
  text: string;
  warn?: boolean;
  note?: string;
  hidden?: Message;
}

export interface WitnessRequest {
  action: "witness";
  game: string;
  option: string;
  values: Array<string>;
  names: Array<string>;
}

export interface WitnessAnswer {
  witness: string;
}

export interface OpinionRequest {
  action: "opinion";
  case: string;
  rules: string;
  name: string;
}

export interface OpinionAnswer {
  opinion: string;
}

export interface SavedRound {
  round: number;
  case: string;
  moves: Array<string>;
  helped: number;
}

export interface Progress {
  round: number;
  case: string;
  moves: Array<string>;
  helped: number;
  finished: boolean;
  standing: string;
}

export interface SitDownRequest {
  action: "sit-down";
  game: string;
  rules: string;
  name?: string;
  players: string;
  level: string;
  seed: string;
  day?: string;
  saved?: SavedRound | null;
}

export interface Finding {
  index: number;
  better: string;
  worth: string;
  weight: number;
}

export interface Review {
  moves: Array<string>;
  weighed: number;
  found: Array<Finding>;
  shown: number;
  is_trying: boolean;
}

export interface MatchState {
  round: number;
  case: string;
  moves: Array<string>;
  helped: number;
  rules: string;
  name: string;
  level: "lett" | "sterk";
  seed: number;
  day: string;
  step: number;
  review: Review | null;
}

export interface PlayRequest {
  action: "play";
  do: "show" | "onward" | "pick" | "drop" | "verb" | "move" | "undo" | "hint" | "look-back" | "next-round" | "review" | "try-again" | "end-review";
  state: MatchState;
  value?: string;
  picks?: Array<string>;
}

export interface Motion {
  arrive: Record<string, string>;
  leave: Record<string, string>;
  drawn: Array<string>;
}

export interface Screen {
  state?: MatchState;
  progress?: Progress;
  title?: string;
  subtitle?: string;
  score?: string;
  table?: string;
  hand?: string;
  status?: string;
  verbs?: string;
  sheet?: string;
  tools?: string;
  motion?: Motion;
  pause?: number;
  asks?: boolean;
  useless?: Array<string>;
  advised?: string;
  message?: string;
}

export interface FirstPad {
  game: string;
  rules: string;
  players: number;
  names: Array<string>;
  rounds: Array<string>;
}

export interface PadToCount {
  game: string;
  rules: string;
  name: string;
  names: Array<string>;
  dealer: number;
  rounds: Array<string | Array<number>>;
}

export interface CountRequest {
  action: "count";
  pad: PadToCount;
  case: string;
}

export interface CountAnswer {
  count: string;
  points?: Array<number>;
  reasons?: string;
  share?: Message;
}

export interface RecountRequest {
  action: "recount";
  pad: PadToCount;
}

export interface ClosingLine {
  label: string;
  points: Array<number>;
}

export interface CountedRound {
  points: Array<number> | null;
  fault: string;
  winner: number | null;
  dealer: number | null;
  closing: Array<ClosingLine>;
  outlook?: string;
  isLast?: boolean;
}

export interface RecountAnswer {
  rounds: Array<CountedRound>;
}

export interface OpenPadRequest {
  action: "open-pad";
  link: string;
}

export interface OpenPadAnswer {
  sheet: FirstPad;
}

export interface DraftEntry {
  field: number;
  seat: number;
  numbers: Array<string>;
  cards: Array<string>;
  rest: string | number;
  value: string;
}

export interface ExtraLine {
  text: string;
  cards: Array<string>;
}

export interface DraftData {
  game: string;
  rules: string;
  name: string;
  players: number;
  form: number;
  entries: Array<DraftEntry>;
  extras: Array<ExtraLine>;
  tricks?: number;
}

export interface WriteDraftRequest {
  action: "write-draft";
  draft: DraftData;
  counting: boolean;
  typed?: string;
  names?: Array<string>;
}

export interface DraftFault {
  entry: number | null;
  message: string;
}

export interface WriteDraftAnswer {
  case: string;
  fault: DraftFault | null;
}

export interface ReadDraftRequest {
  action: "read-draft";
  case: string;
  counting: boolean;
}

export interface ReadDraftAnswer {
  draft: DraftData;
}
