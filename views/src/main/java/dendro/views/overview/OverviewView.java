package dendro.views.overview;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.change.Stage;
import dendro.model.check.SourceHealth;
import dendro.model.check.Tally;
import dendro.model.json.JsonPath;
import dendro.model.save.Key;
import dendro.model.save.ProblemKind;
import dendro.model.workspace.PushRecord;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Tone;
import dendro.views.session.Screen;
import dendro.views.session.Session;
import dendro.views.task.Job;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The Overview screen. */
public final class OverviewView extends StackPane {

    private static final int MOST_FIELDS = 6;

    private final Session session;
    private final OverviewModel model;
    private final ObservableValue<Boolean> loading;
    private final VBox headline = Controls.named("overview-headline", Controls.column());
    private final CauseList causes;
    private final VBox waiting = section("overview-waiting");
    private final VBox versions = section("overview-versions");
    private final VBox pushes = section("overview-pushes");

    public OverviewView(Session session, boolean isSample, ObservableValue<Boolean> shown) {

        this.session = session;
        loading = session.source().loading();
        model = new OverviewModel(session.source());
        causes = new CauseList(session);
        VBox side = Controls.styled(Controls.column(waiting, versions, pushes), "overview-side");
        if (isSample) {
            side.getChildren().add(0, thingsToTry());
        }
        ScrollPane beside = Controls.styled(new ScrollPane(side), "overview-beside");
        beside.setFitToWidth(true);
        VBox main = Controls.grow(Controls.styled(Controls.column(headline, Controls.grow(causes)), "overview-main"));
        main.setMinWidth(0);
        getChildren().add(new HBox(main, beside));
        setId("overview");

        Stream.<ObservableValue<?>>of(
                        model.summary,
                        model.scan,
                        model.pushes,
                        loading,
                        session.source().projectFile())
                .forEach(value -> value.addListener((unused, old, now) -> showSaves()));
        model.pushes.addListener((unused, old, now) -> showWork());
        Controls.whileShown(
                shown,
                () -> {
                    if (!loading.getValue()) {
                        model.reloadSaves();
                    }
                },
                loading,
                session.source().sourceRevision());
        Controls.whileShown(shown, model::reloadPushes, session.source().journalRevision());
        Controls.whileShown(shown, this::showWork, session.source().stage());
        showSaves();
    }

    private void showSaves() {
        OverviewModel.Summary summary = model.summary.get();
        Job scan = model.scan.get();
        headline.getChildren().clear();
        if (summary != null && summary.health().tally().saves() == 0) {
            headline.getChildren()
                    .addAll(
                            Controls.label("There are no saves yet", "overview-title"),
                            Controls.wrapped(
                                    "Play in the editor with “Use Backend in PIE” switched off, or choose Character > New character. New saves show here by themselves.",
                                    "muted"));
        } else if (summary != null && model.isOutdated(summary)) {
            headline.getChildren()
                    .addAll(
                            Controls.row(
                                    Controls.icon(Tone.INFO),
                                    Controls.label("The realm has changed since it was checked", "overview-title")),
                            Controls.wrapped(
                                    "Before the latest push or change of dendro.json: "
                                            + title(summary.health().tally()) + ".",
                                    "muted"));
        } else if (summary != null) {
            Tally tally = summary.health().tally();
            boolean losesData = summary.health().causes().stream()
                    .anyMatch(cause ->
                            cause.kind() == ProblemKind.SCHEMA_DRIFT || cause.kind() == ProblemKind.MISSING_MIGRATION);
            Tone tone = tally.failing() > 0
                    ? Tone.DANGER
                    : losesData ? Tone.WARNING : tally.unchecked() > 0 ? Tone.INFO : Tone.GOOD;
            headline.getChildren()
                    .addAll(
                            Controls.row(Controls.icon(tone), Controls.label(title(tally), "overview-title")),
                            Controls.wrapped(detail(summary), "muted"));
        }
        Node again = new Action("Check again", null, model::scanAll).button(Styles.SMALL);
        if (scan != null || loading.getValue()) {
            ProgressBar bar = new ProgressBar();
            if (scan != null) {
                bar.progressProperty().bind(scan.fraction());
            }
            headline.getChildren().add(Controls.row(Controls.label("Checking every save…", "muted"), bar));
        } else if (model.isStopped()) {
            headline.getChildren()
                    .add(Controls.row(
                            Controls.label("The check was stopped, so it is unknown how many saves load."), again));
        } else if (summary != null && summary.asOf() != null) {
            headline.getChildren().add(again);
        }
        causes.show(summary == null ? null : summary.health().causes());
        showVersions(summary == null ? List.of() : summary.health().versions());
    }

    private static String title(Tally tally) {
        if (tally.failing() == 0 && tally.unchecked() > 0) {
            return "No errors found, but " + Words.number(tally.unchecked()) + " of "
                    + Words.count(tally.saves(), "save") + " can't be fully checked";
        }
        if (tally.failing() == 0) {
            return tally.saves() == 1 ? "The save loads" : "All " + Words.number(tally.saves()) + " saves load";
        }
        return Words.number(tally.failing()) + " of " + Words.count(tally.saves(), "save") + " won't load";
    }

    private String detail(OverviewModel.Summary summary) {
        Tally tally = summary.health().tally();
        Instant asOf = summary.asOf();
        return (tally.fixable() > 0
                        ? "A migration in Dendro fixes " + Words.number(tally.fixable()) + " of them. "
                        : "")
                + rules()
                + (asOf == null
                        ? "The figures update as the saves change."
                        : "The whole realm was read at " + Words.time(asOf) + ".");
    }

    private String rules() {
        if (session.workspace().hasOnlySaveGames()) {
            return "Each SaveGame is checked against its class, if that is in the game's project. ";
        }
        boolean code = session.source().declaresFields();
        if (session.source().projectFile().get() == null) {
            return code
                    ? "Each save is checked against the game's code, by Redwood's loading rules. "
                    : "There is no dendro.json, so types aren't checked. ";
        }
        return "Each save is checked against dendro.json" + (code ? " and the game's code" : "")
                + ", by Redwood's loading rules. ";
    }

    private void showVersions(List<SourceHealth.Versions> fields) {
        List<Node> rows = new ArrayList<>();
        for (SourceHealth.Versions field : fields.subList(0, Math.min(MOST_FIELDS, fields.size()))) {
            HBox row = Controls.styled(Controls.row(Controls.oneLine(field.field()), Controls.spacer()), "tight");
            field.saves()
                    .forEach((version, saves) -> row.getChildren()
                            .add(Controls.badge(
                                    Words.number(saves) + " at v" + version, tone(version, field.latest()))));
            rows.add(row);
        }
        if (!rows.isEmpty()) {
            rows.add(link(
                    fields.size() > MOST_FIELDS
                            ? "All " + fields.size() + " fields, and their migrations"
                            : "Migrations",
                    Screen.MIGRATIONS));
        }
        fill(versions, "SAVES BY VERSION", rows, "No field has a version yet.");
    }

    private static Tone tone(int version, int latest) {
        if (version == latest) {
            return Tone.GOOD;
        }
        return version > latest ? Tone.DANGER : Tone.INFO;
    }

    private void showWork() {
        Stage.State stage = session.source().stage().get();
        int unpushed = stage.changes().size() - stage.held().size();
        long unfinished = model.pushes.get().unfinished();
        List<Node> work = new ArrayList<>();
        if (unpushed > 0) {
            work.add(link(Words.count(unpushed, "changed save") + " to review and push", Screen.REVIEW));
        }
        if (!stage.held().isEmpty()) {
            work.add(link(Words.count(stage.held().size(), "save") + " held until no longer in play", Screen.REVIEW));
        }
        int heldByTeam = model.pushes.get().heldByTeam();
        if (heldByTeam > 0) {
            work.add(link(Words.count(heldByTeam, "change") + " held by the team", Screen.TEAM));
        }
        if (unfinished > 0) {
            work.add(link(Words.count(unfinished, "unfinished push"), Screen.HISTORY));
        }
        fill(waiting, "WAITING", work, "Nothing is waiting to be pushed.");
        fill(
                pushes,
                "RECENT PUSHES",
                model.pushes.get().latest().stream().map(this::push).toList(),
                "Nothing has been pushed yet.");
    }

    private Node push(PushRecord push) {
        Hyperlink title = link(push.message().isEmpty() ? "(no message)" : push.message(), Screen.HISTORY);
        return new VBox(
                title,
                Controls.oneLine(
                        Words.count(push.saves(), "save") + " · " + push.user() + " · " + Words.time(push.time()),
                        "muted",
                        "fine"));
    }

    private Node thingsToTry() {
        VBox tries = section("overview-tries");
        Hyperlink edit = new Hyperlink("Change Maren's purse, push it, and revert it");
        edit.setOnAction(
                event -> session.navigation().show(Key.character("", "000"), JsonPath.parse("metadata.purse")));
        Hyperlink broken = new Hyperlink("See why a save won't load");
        broken.setOnAction(event -> causes.openWorst());
        fill(
                tries,
                "THREE THINGS TO TRY",
                List.of(broken, edit, link("Preview the migration of the old saves", Screen.MIGRATIONS)),
                "");
        return tries;
    }

    private Hyperlink link(String text, Screen screen) {
        Hyperlink link = new Hyperlink(text);
        link.setMnemonicParsing(false);
        link.setOnAction(event -> session.navigation().go(screen));
        return link;
    }

    private static VBox section(String id) {
        return Controls.named(id, Controls.styled(new VBox(), "overview-section"));
    }

    private static void fill(VBox section, String caption, List<Node> rows, String ifNone) {
        section.getChildren().setAll(Controls.label(caption, "caption"));
        section.getChildren().addAll(rows.isEmpty() ? List.of(Controls.wrapped(ifNone, "muted")) : rows);
    }
}
