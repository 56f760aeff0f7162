// The little that these scripts use of mdBook's search library.

declare const elasticlunr: {
  /** The word itself, unless it is too common to be indexed. */
  stopWordFilter(word: string): string | undefined;
  stemmer(word: string): string;
  DocumentStore: { prototype: { getDoc(ref: string): { body: string; breadcrumbs: string } } };
};
