/** Throws where JSON would lose a part of the reply. */
export function writeReply(reply: unknown): string;
