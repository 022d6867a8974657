export const label = "Race three crews";
