package dendro.model.store.realm;

/** Which routes must answer for a realm to open. A database always must. A Director that refuses never has to, beside one. */
public enum RequiredRoutes {
    /** Every route must answer. */
    CHECKED,
    /** Beside a database, the Director is left alone until something needs it. Redwood limits logins. */
    ON_DEMAND,
    /** A Director or a sidecar may be away, as long as some route is left. */
    LENIENT
}
