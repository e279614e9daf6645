/** How long a finished group throw is kept. It stands here, since the privacy panel promises it. */
export const GROUP_KEPT_DAYS = 30;
