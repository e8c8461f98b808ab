/** The user's id in a mention such as `<@123>`. */
export const mentionedId = (text: string): string | undefined => /^<@!?(\d+)>$/.exec(text)?.[1];
