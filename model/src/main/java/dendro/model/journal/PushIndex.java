package dendro.model.journal;

import dendro.model.DendroException;
import dendro.model.change.Intent;
import dendro.model.json.JsonObject;
import dendro.model.save.Key;
import dendro.model.save.Store;
import dendro.model.stored.StoredJson;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Which of a push's batches have which bundles, as hashes, and which pushes it reverts. It is derived from the batches,
 * and made again if its file is lost. Safe for several threads.
 */
final class PushIndex {
    private final PushFolder folder;
    private final List<int[]> batches = new ArrayList<>();
    private final Set<String> reverted = new TreeSet<>();
    private boolean complete;

    PushIndex(PushFolder folder) {
        this.folder = folder;
    }

    /** The numbers of the batches that may have one of these bundles. */
    synchronized List<Integer> batchesWith(Set<Integer> hashes) {
        update();
        return IntStream.rangeClosed(1, batches.size())
                .filter(batch -> Arrays.stream(batches.get(batch - 1)).anyMatch(hashes::contains))
                .boxed()
                .toList();
    }

    /** The ids of the pushes that it reverts. */
    synchronized List<String> reverted() {
        update();
        return List.copyOf(reverted);
    }

    /** Spares reading a batch that this process has just appended. */
    synchronized void add(int batch, List<JournalEntry> entries) {
        if (batch == batches.size() + 1) {
            batches.add(entries.stream()
                    .mapToInt(entry -> hash(entry.key()))
                    .distinct()
                    .toArray());
            entries.stream()
                    .map(JournalEntry::reverts)
                    .filter(Objects::nonNull)
                    .map(Intent::pushOf)
                    .forEach(reverted::add);
        }
    }

    /** Notes the push in the folder of each push that it reverts. */
    void noteReverts() {
        reverted().stream()
                .map(folder::sibling)
                .filter(Objects::nonNull)
                .forEach(target -> target.noteRevert(folder.id()));
    }

    /** For a push that wrote nothing. */
    synchronized void forgetReverted() {
        reverted.clear();
    }

    /** For a finished push. */
    synchronized void write() {
        noteReverts();
        List<String> encoded = new ArrayList<>();
        for (int[] hashes : batches) {
            ByteBuffer bytes = ByteBuffer.allocate(hashes.length * Integer.BYTES);
            bytes.asIntBuffer().put(hashes);
            encoded.add(Base64.getEncoder().encodeToString(bytes.array()));
        }
        StoredJson.write(
                folder.indexFile(),
                StoredJson.header(RecordCodec.FORMAT)
                        .add("reverts", StoredJson.array(reverted))
                        .add("batches", StoredJson.array(encoded))
                        .build());
    }

    /** {@code String.hashCode} is the same in every Java. */
    static int hash(Key key) {
        return Store.bundleOf(key).toString().hashCode();
    }

    private void update() {
        if (complete || (batches.isEmpty() && read())) {
            return;
        }
        boolean finished = Files.exists(folder.indexFile());
        for (int batch = batches.size() + 1, last = folder.lastBatch(); batch <= last; batch++) {
            add(batch, folder.entries(List.of(batch)).all());
        }
        complete = finished;
    }

    /** False if there is no file, or it is damaged. The batches themselves then serve. */
    private boolean read() {
        if (!Files.exists(folder.indexFile())) {
            return false;
        }
        try {
            JsonObject stored = StoredJson.read(folder.indexFile(), RecordCodec.FORMAT);
            for (String encoded : StoredJson.texts(stored, "batches")) {
                IntBuffer hashes =
                        ByteBuffer.wrap(Base64.getDecoder().decode(encoded)).asIntBuffer();
                int[] batch = new int[hashes.remaining()];
                hashes.get(batch);
                batches.add(batch);
            }
            reverted.addAll(StoredJson.texts(stored, "reverts"));
            complete = batches.size() == folder.lastBatch();
        } catch (DendroException | IllegalArgumentException damaged) {
            complete = false;
        }
        if (!complete) {
            batches.clear();
        }
        return complete;
    }
}
