/** `board` is for a rule such as connection, which is about no one place. */
export type SubjectType = 'cell' | 'row' | 'column' | 'room' | 'path' | 'board';

/** What one use of a rule is about. Each type is counted from 0, in reading order. */
export interface Subject {
  readonly type: SubjectType;
  readonly index: number;
}

export function cellSubject(cell: number): Subject {
  return { type: 'cell', index: cell };
}

export function isSameSubject(one: Subject, other: Subject): boolean {
  return one.type === other.type && one.index === other.index;
}
