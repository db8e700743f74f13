/** The engine's options. The package has a declaration of each in place of this, from its table. */
export type Flags = Record<string, unknown>;
