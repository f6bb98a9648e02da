package dendro.views.session;

import org.kordamp.ikonli.feather.Feather;

/** The window's main areas. A feature names one to send the user there, without knowing the feature behind it. */
public enum Screen {
    OVERVIEW("Overview", Feather.HOME),
    SAVES("Saves", Feather.DATABASE),
    TABLE("Table", Feather.GRID),
    MIGRATIONS("Migrations", Feather.GIT_MERGE),
    COMPARE("Compare", Feather.COLUMNS),
    REVIEW("Review", Feather.UPLOAD),
    HISTORY("History", Feather.CLOCK),
    SNAPSHOTS("Snapshots", Feather.CAMERA),
    /** Only for a realm. */
    REALM("Realm", Feather.SERVER);

    private final String title;
    private final Feather icon;

    Screen(String title, Feather icon) {
        this.title = title;
        this.icon = icon;
    }

    public String title() {
        return title;
    }

    public Feather icon() {
        return icon;
    }
}
