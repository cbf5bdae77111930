/** A book and one of its headings, as a link in the manual would name it. With none, the book's opening. */
export type Rule = `${string}#${string}`;

/** A chapter, and if it is a long one the words in it that matter, in lower case. */
export interface Citation {
  rule: Rule;
  phrase?: string;
}
