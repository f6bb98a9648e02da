package dendro.model.store.folder;

import static java.util.Objects.requireNonNull;

import dendro.model.file.AtomicFile;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.Nesting;
import dendro.model.save.Key;
import dendro.model.save.Save;
import dendro.model.save.Write;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the writes to one file into one replacement of that file. */
final class FileWrites {
    private FileWrites() {}

    static Write.Result character(Path file, Write write) throws IOException {
        Document expected = write.expected();
        Document content = write.content();
        if (expected != null && !expected.hasText()) {
            throw requireNonNull(expected.error());
        }
        return result(put(file, expected, content));
    }

    /**
     * Each save is compared on its own, and spliced into the file as it is now. So a change to another item of the
     * map is neither lost nor in the way.
     */
    static void map(
            PersistenceFolder persistence,
            Path file,
            Key world,
            @Nullable MapFile stored,
            List<Write> writes,
            Map<Key, Write.Result> results)
            throws IOException {
        MapFile map = stored != null ? stored : MapFile.empty(world, writes);
        List<Write> accepted = new ArrayList<>();
        Path renamed = null;
        for (Write write : writes) {
            Save save = stored == null ? null : map.saves().get(write.key());
            String objection = map.objection(write);
            String newPlace = write.newPlace();
            if (!Write.same(
                    write.expected(),
                    save == null ? null : MapFile.isWholeFile(write) ? map.document() : save.document())) {
                results.put(write.key(), Write.Result.CHANGED);
            } else if (objection != null) {
                results.put(write.key(), Write.Result.failed(objection));
            } else {
                accepted.add(write);
                renamed = newPlace == null ? renamed : persistence.newFile(persistence.maps(), newPlace);
            }
        }
        if (accepted.isEmpty()) {
            return;
        }
        if (renamed != null && Files.exists(renamed) && !Files.isSameFile(renamed, file)) {
            throw new FileAlreadyExistsException(renamed.toString());
        }
        Document old = stored == null ? null : map.document();
        Document changed = map.with(accepted);
        boolean written = Write.same(old, changed) || put(file, old, changed);
        accepted.stream()
                .filter(write -> write.newPlace() == null || !written)
                .forEach(write -> results.put(write.key(), result(written)));
        if (written && renamed != null) {
            if (!Write.same(old, changed)) {
                results.put(
                        world,
                        Write.Result.unknown(
                                "The map was written, but its file could not be renamed. Resume the push"));
            }
            AtomicFile.requireWritable(file);
            Files.move(file, renamed);
            results.put(world, Write.Result.WRITTEN);
        }
    }

    private static boolean put(Path file, @Nullable Document expected, @Nullable Document content) throws IOException {
        byte[] old = expected == null ? null : expected.bytes();
        return content == null
                ? AtomicFile.delete(file, requireNonNull(old))
                : AtomicFile.replace(file, old, withinLimits(file, content));
    }

    /** Dendro writes no file that it couldn't read again. */
    private static byte[] withinLimits(Path file, Document content) throws IOException {
        Json root = content.root();
        if (root != null && Nesting.passesLimit(root, 0)) {
            throw new FileSystemException(file.toString(), null, Nesting.PASSED);
        }
        byte[] bytes = content.bytes();
        if (bytes.length > Document.MAX_BYTES) {
            throw new FileSystemException(file.toString(), null, "it would be over the limit of 256 MiB for one file");
        }
        return bytes;
    }

    private static Write.Result result(boolean written) {
        return written ? Write.Result.WRITTEN : Write.Result.CHANGED;
    }
}
