export const BUGS = {};
