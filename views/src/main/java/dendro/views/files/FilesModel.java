package dendro.views.files;

import static java.util.Objects.requireNonNull;

import dendro.model.Words;
import dendro.model.binary.BlobContent;
import dendro.model.binary.SaveGame;
import dendro.model.json.Document;
import dendro.model.live.Inspection;
import dendro.model.save.Key;
import dendro.model.transfer.WholeFiles;
import dendro.model.workspace.Realm;
import dendro.views.kit.Tone;
import dendro.views.session.Edits;
import dendro.views.session.Notices;
import dendro.views.session.Selection;
import dendro.views.session.SourceState;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;

/** What there is to say of a SaveGame or blob as a file, and its export and replacement. */
final class FilesModel {
    private static final int LONGEST_SIDE = 1024;

    private final SourceState source;
    private final Selection selection;
    private final Edits edits;
    private final Notices notices;

    /**
     * @param lines by their captions
     * @param image null unless the blob is one that can be shown
     * @param owners the characters whose id is in the blob's key
     */
    record Facts(Map<String, String> lines, @Nullable Image image, List<Key> owners) {}

    FilesModel(SourceState source, Selection selection, Edits edits, Notices notices) {
        this.source = source;
        this.selection = selection;
        this.edits = edits;
        this.notices = notices;
    }

    boolean isFile() {
        Inspection seen = selection.inspection().get();
        return seen != null && seen.key().kind().isBytes();
    }

    boolean canReplace() {
        return isFile() && !source.locked().get();
    }

    String fileName() {
        return WholeFiles.fileName(shown().key());
    }

    /** With its staged change. The file chooser has already asked before overwriting. */
    void export(Path file) {
        Inspection seen = shown();
        edits.change(
                workspace -> {
                    WholeFiles.export(seen.save(), file, true);
                    return file;
                },
                written -> notices.show(
                        Tone.GOOD,
                        "Exported to " + written + (seen.isDirty() ? ", with the changes that aren't pushed." : ".")));
    }

    void replace(Path file) {
        String key = shown().key().toString();
        edits.change(
                workspace -> workspace.wholeFiles().stageImport(key, file),
                staged -> notices.show(Tone.INFO, "The new content of " + staged + " is staged. Push it from Review."));
    }

    /** Blocks. */
    static Facts facts(Inspection seen, @Nullable Realm realm) {
        Document document = seen.save().document();
        byte[] bytes = document.bytes();
        String kind = BlobContent.kind(document);
        SaveGame game = SaveGame.of(document);
        Map<String, String> lines = new LinkedHashMap<>();
        lines.put("Content", kind.equals(BlobContent.OPAQUE) ? "opaque: not a format that Dendro reads" : kind);
        if (game != null) {
            lines.put("Class", game.classPath());
            lines.put("Engine", "Unreal " + requireNonNull(seen.save().root()).string("engine"));
        }
        lines.put("Size", document.hasText() ? Words.count(bytes.length, "byte") : "unknown");
        lines.put("Place", seen.save().origin().location());
        Image image = kind.startsWith("image/") ? image(bytes) : null;
        if (image != null && image.isError()) {
            lines.put("Image", "damaged, so it can't be shown");
        }
        return new Facts(
                lines,
                image == null || image.isError() ? null : image,
                realm == null ? List.of() : realm.ownersOf(seen.key()));
    }

    /** Scaled while it is decoded, since a small file can hold a huge picture. */
    private static Image image(byte[] bytes) {
        return new Image(new ByteArrayInputStream(bytes), LONGEST_SIDE, LONGEST_SIDE, true, true);
    }

    private Inspection shown() {
        return requireNonNull(selection.inspection().get());
    }
}
