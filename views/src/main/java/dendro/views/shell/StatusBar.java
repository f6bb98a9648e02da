package dendro.views.shell;

import dendro.model.Words;
import dendro.model.check.Tally;
import dendro.model.file.Folders;
import dendro.model.schema.ProjectFile;
import dendro.views.kit.Controls;
import dendro.views.kit.Tips;
import dendro.views.kit.Tone;
import dendro.views.session.Screen;
import dendro.views.session.Session;
import dendro.views.task.Job;
import dendro.views.task.Tasks;
import java.util.List;
import java.util.stream.Stream;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What is running, how the source's saves stand, and which project file they are held to. */
final class StatusBar extends HBox {
    /** @param first what features put at its start */
    StatusBar(Session session, List<Node> first) {
        getStyleClass().addAll("row", "status-bar");
        HBox activity = Controls.rigid(Controls.row());
        ObservableList<Job> jobs = session.tasks().jobs();
        Runnable showJobs = () -> activity.getChildren()
                .setAll(
                        jobs.isEmpty()
                                ? List.of(new FontIcon(Feather.EYE), Controls.label("Watching for changes"))
                                : running(jobs.get(jobs.size() - 1)));
        jobs.addListener((ListChangeListener<Job>) change -> showJobs.run());

        showJobs.run();
        Label tally = Controls.named("tally", Controls.label(""));
        Tasks.Lane lane = session.tasks().lane();
        session.source()
                .sourceRevision()
                .addListener((unused, old, now) -> lane.run(
                        () -> (Stream.ofNullable(session.realm())
                                                .anyMatch(realm ->
                                                        !realm.partial().isEmpty())
                                        ? "Only the first "
                                        : "")
                                + Tally.of(session.source().catalog().reports()).toString(),
                        tally::setText));
        tally.visibleProperty().bind(session.source().loading().not());
        Hyperlink held = Controls.named("held-count", Tone.WARNING.on(new Hyperlink()));
        held.setOnAction(event -> session.navigation().go(Screen.REVIEW));
        Controls.follow(session.source().stage(), stage -> {
            held.setText(Words.count(stage.held().size(), "change") + " held");
            Controls.show(held, !stage.held().isEmpty());
        });
        Hyperlink project = Controls.named("project-state", new Hyperlink());
        project.setOnAction(event -> session.navigation().go(Screen.PROJECT));
        Runnable showRules = () -> {
            ProjectFile file = session.source().projectFile().get();
            String without = session.source().declaresFields()
                    ? "No dendro.json: the game's code is used"
                    : "No dendro.json: versions are inferred";
            project.setText(file == null ? without : Folders.name(file.file()));
            project.setTooltip(file == null ? null : Tips.of(file.file().toString()));
        };
        Controls.follow(session.source().projectFile(), file -> showRules.run());
        Controls.follow(session.source().game(), game -> showRules.run());
        getChildren().addAll(activity, new Separator(Orientation.VERTICAL), tally, held, Controls.spacer(), project);
        getChildren().addAll(0, first);
    }

    private static List<Node> running(Job job) {
        ProgressBar bar = new ProgressBar();
        bar.progressProperty().bind(job.fraction());
        Hyperlink cancel = new Hyperlink("Cancel");
        cancel.setOnAction(event -> job.cancel());
        return List.of(Controls.label(job.label()), bar, cancel);
    }
}
