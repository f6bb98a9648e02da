package dendro.model.transfer;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.file.AtomicFile;
import dendro.model.file.FileBytes;
import dendro.model.file.Folders;
import dendro.model.json.Document;
import dendro.model.save.BlobKeys;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Reason;
import dendro.model.save.Refused;
import dendro.model.save.Save;
import dendro.model.save.Write;
import dendro.model.scan.OpenSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes SaveGames and blobs out of a source and puts them in, as the files that they are. */
public final class WholeFiles {
    private final OpenSource source;

    public WholeFiles(OpenSource source) {
        this.source = source;
    }

    /** A name for a save's file. */
    public static String fileName(Key key) {
        return key.id().substring(key.id().lastIndexOf('/') + 1) + (key.kind() == Kind.SAVEGAME ? ".sav" : "");
    }

    /**
     * Writes a save's bytes as they are.
     *
     * @param replace whether a file that is there may be overwritten
     */
    public static void export(Save save, Path file, boolean replace) {
        requireBytes(save.key());
        if (!save.document().hasText()) {
            throw requireNonNull(save.document().error());
        }
        if (!replace && Files.exists(file)) {
            throw new Refused(
                    Reason.FILE_EXISTS,
                    file + " already exists, and replacing it can't be reverted. Choose another name");
        }
        try {
            AtomicFile.overwrite(file, save.document().bytes());
        } catch (IOException e) {
            throw DendroException.of("write", file, e);
        }
    }

    /** The change that replaces or creates a save with a file's bytes. */
    public Change importing(String key, Path file) {
        try {
            return putting(keyOf(key), FileBytes.read(file), "file " + Folders.name(file));
        } catch (IOException e) {
            throw DendroException.of("read", file, e);
        }
    }

    /** Stages {@link #importing}, in place of what is staged for that save. */
    public Key stageImport(String key, Path file) {
        Change change = importing(key, file);
        source.stage().put("Replace " + change.key(), List.of(change), false);
        return change.key();
    }

    /** @param key null for the one that fits here */
    Key target(Key copied, @Nullable String key) {
        Key target = key != null ? keyOf(key) : fitting(copied);
        if (target == null) {
            throw new DendroException(copied + " can't be stored in this source. Export it as a file instead");
        }
        return target;
    }

    Change copying(Save save, Key target) {
        if (!save.document().hasText()) {
            throw requireNonNull(save.document().error());
        }
        return putting(target, save.document().bytes(), "copy of " + save.key());
    }

    /** A SaveGame is a blob on a realm, and a blob that ends in .sav is a SaveGame in a folder. Null if neither can be. */
    @Nullable
    Key fitting(Key key) {
        String name = key.id() + (key.kind() == Kind.SAVEGAME ? ".sav" : "");
        Key target = source.store().serves(Kind.BLOB)
                ? new Key("", Kind.BLOB, "", name, 0)
                : new Key("", Kind.SAVEGAME, "", name.replaceFirst("(?i)\\.sav$", ""), 0);
        return source.store().covers(target)
                        && (target.kind() == Kind.BLOB || !target.id().equals(name))
                ? target
                : null;
    }

    private Change putting(Key key, byte[] bytes, String what) {
        Save old = source.read(key);
        if (old != null && !old.document().hasText()) {
            throw requireNonNull(old.document().error());
        }
        return new Change(
                key,
                old,
                key.kind().read(bytes),
                Intent.EDIT.withNote((old == null ? "created from the " : "replaced by the ") + what));
    }

    private Key keyOf(String text) {
        Key key = Stream.of("", text.replaceFirst("/.*", ""))
                .flatMap(release -> Stream.of(Kind.SAVEGAME, Kind.BLOB)
                        .flatMap(kind -> Stream.ofNullable(BlobKeys.parse(release, kind, text))))
                .findFirst()
                .orElseThrow(() -> new DendroException(text
                        + " is not the key of a SaveGame or a blob, such as savegame/Slot1 or blob/guilds/banner.png"));
        if (!source.store().covers(key)) {
            throw new DendroException(String.valueOf(
                    source.store().objection(new Write(key, null, Document.read(new byte[0]), -1, null, null))));
        }
        return key;
    }

    private static void requireBytes(Key key) {
        if (!key.kind().isBytes()) {
            throw new DendroException(
                    key + " is not a SaveGame or a blob. To get it as a file, copy it to a .json file");
        }
    }
}
