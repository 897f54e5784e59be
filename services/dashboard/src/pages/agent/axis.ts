export const lettering = { fill: "var(--muted)", fontSize: 11 } as const;

export const axis = { axisLine: false, tickLine: false, tick: lettering } as const;
