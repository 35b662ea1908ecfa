/**
 * The smallest loss that is marked in Tantrix. The searches do not play like people, so a smaller loss may be
 * their bias, however often it is measured.
 */
export const MIN_LOSS = 0.06;
