const NAMES: Record<string, string> = { 'T1098.004': 'SSH Authorized Keys' };

export const techniqueName = (id: string): string => NAMES[id] ?? '';
