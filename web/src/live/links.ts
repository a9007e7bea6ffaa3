export const classLinks = {
  join: "#/join",
  /** What the QR code holds, after the server's address. */
  invitation: (code: string) => `#/join?code=${encodeURIComponent(code)}`,
  feedback: "#/feedback",
  board: "#/class",
  boardTab: (tab: string) => `#/class/${tab}`,
};
