package dendro.views.kit;

import dendro.model.check.MigrationPlan;
import dendro.model.check.Report;
import dendro.model.check.Verdict;
import dendro.model.realm.Connection;
import dendro.model.save.Outcome;
import dendro.model.save.Problem;
import java.util.Locale;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;

/** What a colour means. Each has an icon, so that colour is never the only sign. */
public enum Tone {
    GOOD(Feather.CHECK_CIRCLE),
    INFO(Feather.INFO),
    WARNING(Feather.ALERT_TRIANGLE),
    DANGER(Feather.X_OCTAGON),
    QUIET(Feather.MINUS_CIRCLE);

    private final Feather icon;

    Tone(Feather icon) {
        this.icon = icon;
    }

    public Feather icon() {
        return icon;
    }

    /** Gives a node this tone, in place of any other. */
    public <T extends Node> T on(T node) {
        node.getStyleClass().removeIf(name -> name.startsWith("tone-"));
        node.getStyleClass().add("tone-" + name().toLowerCase(Locale.ROOT));
        return node;
    }

    public static Tone of(Report report) {
        return switch (report.status()) {
            case KICKED, FAILS, MIGRATION_FAILS, UNREADABLE, NEEDS_MIGRATION -> DANGER;
            case OUTDATED -> report.warnings() > 0 ? WARNING : INFO;
            case NEW, CURRENT -> {
                if (report.warnings() > 0) {
                    yield WARNING;
                }
                yield report.isUnplayed() ? INFO : GOOD;
            }
            case EMPTY, UNCHECKED, OPAQUE -> report.warnings() > 0 ? WARNING : QUIET;
        };
    }

    public static Tone of(Verdict verdict) {
        return switch (verdict) {
            case CURRENT -> GOOD;
            case OUTDATED, NEW -> INFO;
            case ABSENT, IGNORED, UNCHECKED -> QUIET;
            case NEWER, UNVERSIONED, INVALID -> DANGER;
        };
    }

    public static Tone of(Connection connection) {
        return switch (connection.environment()) {
            case PRODUCTION -> DANGER;
            case STAGING -> WARNING;
            case DEVELOPMENT -> connection.isDemo() ? INFO : QUIET;
        };
    }

    public static Tone of(Problem problem) {
        return problem.isError() ? DANGER : WARNING;
    }

    public static Tone of(Outcome outcome) {
        return switch (outcome) {
            case WRITTEN, PREVIEW -> GOOD;
            case KEPT, SKIPPED -> INFO;
            case HELD, UNKNOWN -> WARNING;
            case CONFLICT, REFUSED, FAILED -> DANGER;
        };
    }

    public static Tone of(MigrationPlan.Group group) {
        return switch (group) {
            case UNCHANGED -> QUIET;
            case CLEAN -> GOOD;
            case WARNINGS, LEFT_ALONE -> WARNING;
            case FAILS -> DANGER;
        };
    }
}
