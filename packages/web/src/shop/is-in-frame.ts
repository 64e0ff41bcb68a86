export const isInFrame = window.parent !== window;
