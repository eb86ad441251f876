/** Filled in when the bundles are made: the package's version, and a digest of everything that makes tables. */
declare const BUILD: { readonly version: string; readonly digest: string };
