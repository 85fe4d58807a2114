// The workspace needs a computer's window.

export const tooNarrow = matchMedia("(width < 1000px)");
export const NARROW =
  "This study needs a computer with a keyboard, and a window at least 1,000 pixels wide. " +
  "Widen this window, or open the link on a computer.";
