/** An operator may do all that the others may, and each of those may do all that a viewer may. */
export const STAFF_ROLES = ["viewer", "marketing", "support", "finance", "operator"] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];
