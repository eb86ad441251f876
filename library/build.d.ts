/** Filled in when the bundles are made: the package's version, and a digest of everything that makes tables. */
declare const BUILD: { readonly version: string; readonly digest: string };

/** The built-in spec's `Tables.lines`. */
declare const SPEC_LINES: string;
