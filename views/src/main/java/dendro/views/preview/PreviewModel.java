package dendro.views.preview;

import dendro.model.Words;
import dendro.model.live.Inspection;
import dendro.model.save.Key;
import dendro.views.kit.Tone;
import dendro.views.session.Edits;
import dendro.views.session.Notices;
import dendro.views.session.Selection;
import dendro.views.session.SourceState;
import java.util.List;

/** Stages the migration of the chosen saves. */
final class PreviewModel {
    private final SourceState source;
    private final Selection selection;
    private final Edits edits;
    private final Notices notices;

    PreviewModel(SourceState source, Selection selection, Edits edits, Notices notices) {
        this.source = source;
        this.selection = selection;
        this.edits = edits;
        this.notices = notices;
    }

    /** Of several saves, that is known only once they have been read. */
    boolean mayMigrate() {
        Inspection seen = selection.inspection().get();
        return seen != null
                && !source.locked().get()
                && (selection.chosen().size() > 1 || seen.migration().group().migrates());
    }

    void stageChosen() {
        List<Key> keys = selection.chosen();
        edits.job(
                "Staging " + Words.count(keys.size(), "save"),
                progress -> source.workspace().migrations().stage(keys, progress),
                count -> {
                    if (count == 0) {
                        notices.show(Tone.INFO, "None of these saves has anything to migrate.");
                    } else {
                        notices.show(Tone.GOOD, "The migration of " + Words.count(count, "save") + " is staged.");
                    }
                });
    }
}
