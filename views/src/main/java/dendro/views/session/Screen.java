package dendro.views.session;

import java.util.List;
import org.kordamp.ikonli.feather.Feather;

/** The window's main areas. A feature names one to send the user there, without knowing the feature behind it. */
public enum Screen {
    OVERVIEW("Overview", Feather.HOME, "How many saves load, why the others don't, and what is waiting"),
    SAVES("Saves", Feather.DATABASE, "Look at one save, and edit it"),
    TABLE("Table", Feather.GRID, "Find saves with a filter, and edit many at once"),
    MIGRATIONS("Migrations", Feather.GIT_MERGE, "Write migration steps, and try them on every save"),
    COMPARE("Compare", Feather.COLUMNS, "See what differs between two saves, sources or snapshots"),
    REVIEW("Review", Feather.UPLOAD, "Check your changes, and push them"),
    HISTORY("History", Feather.CLOCK, "See every push, and revert one"),
    SNAPSHOTS("Snapshots", Feather.CAMERA, "Keep a copy of the saves, and reset to it later"),
    /** Only for a realm. */
    REALM("Realm", Feather.SERVER, "Players, game servers and global data"),
    PROJECT("Project", Feather.CODE, "See what the game's code declares, and set up dendro.json"),
    ACTIONS("Actions", Feather.ZAP, "Run a support or QA recipe on some saves, or on the rows of a spreadsheet"),
    /** Only for a realm that has a team. */
    TEAM("Team", Feather.USERS, "Approve proposals, and see the changes that wait for players to leave");

    private final String title;
    private final Feather icon;
    private final String purpose;

    Screen(String title, Feather icon, String purpose) {
        this.title = title;
        this.icon = icon;
        this.purpose = purpose;
    }

    public String title() {
        return title;
    }

    public Feather icon() {
        return icon;
    }

    /** The first ten have a digit. */
    public String shortcut() {
        return switch (this) {
            case ACTIONS -> "Shortcut+Shift+R";
            case TEAM -> "Shortcut+Shift+E";
            default -> "Shortcut+" + List.of(values()).indexOf(this);
        };
    }

    public String purpose() {
        return purpose;
    }
}
