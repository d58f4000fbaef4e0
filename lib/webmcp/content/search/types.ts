/** A page as the index reads it: plain text, with no markup. */
export interface SearchDocument {
  /** Without the site's prefix. */
  path: string;
  title: string;
  description: string;
  /** In page order. The text before the first heading is a section with an empty heading. */
  sections: { heading: string; text: string; code: string }[];
}

export interface SearchHit {
  /** The document's position in the list that the index was built from. */
  document: number;
  /** The position of its best section. */
  section: number;
}

export interface SearchResult {
  /** The best hits, in order: at most `limit`. */
  hits: SearchHit[];
  /** The readable words that the query came to after stemming, completion and correction, for `snippet`. */
  terms: string[];
}

export interface SearchIndex {
  /** Answers as if the documents that are 0 in `readable` did not exist. */
  search(query: string, options: { readable: Uint8Array; limit: number }): SearchResult;
}
