package dendro.views.session;

import dendro.model.workspace.Realm;
import dendro.model.workspace.Workspace;
import dendro.views.task.Tasks;
import org.jspecify.annotations.Nullable;

/** The parts of an open source that features share. A view hands its view model only the parts that it uses. */
public record Session(SourceState source, Selection selection, Edits edits, Navigation navigation, Notices notices) {
    public static Session open(Workspace workspace, Tasks tasks, Notices notices) {
        SourceState source = new SourceState(workspace, tasks);
        UnsentEdits unsent = new UnsentEdits();
        Selection selection = new Selection(source, unsent);
        Navigation navigation = new Navigation(selection, unsent);
        return new Session(
                source, selection, new Edits(source, selection, navigation, notices, unsent), navigation, notices);
    }

    /** The same source with a selection of its own, for the save beside the first, or for the rows of a table. */
    public Session withOwnSelection() {
        Selection own = selection.another();
        return new Session(source, own, edits.following(own), navigation, notices);
    }

    /** Blocks: use it only inside a task. */
    public Workspace workspace() {
        return source.workspace();
    }

    /** Null for a folder. What it asks of a server blocks. */
    public @Nullable Realm realm() {
        return source.realm();
    }

    public Tasks tasks() {
        return source.tasks();
    }
}
