/** Defined by the build, at the top of the service worker. */
declare const RELEASE: Record<string, Record<string, string>>;
