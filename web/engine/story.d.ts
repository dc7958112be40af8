// What a frame says about the match as a whole.

export type Story = Record<string, never>;
