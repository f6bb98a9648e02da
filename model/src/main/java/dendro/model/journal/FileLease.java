package dendro.model.journal;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.file.FileLock;
import dendro.model.json.JsonObject;
import dendro.model.save.Reason;
import dendro.model.stored.StoredJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** A lock on a file in the push's folder, which the system releases if the process dies. */
final class FileLease implements Lease {
    static final String LAST_BATCH = "last-batch";

    private final PushFolder folder;
    private final PushIndex index;
    private final FileLock lock;
    private PushHeader header;
    private int lastBatch;
    private boolean discarded;

    FileLease(PushFolder folder, PushIndex index, FileLock lock) {
        this.folder = folder;
        this.index = index;
        this.lock = lock;
        header = folder.header();
        lastBatch = folder.lastBatch();
    }

    @Override
    public PushHeader header() {
        return header;
    }

    @Override
    public int nextBatch() {
        return lastBatch + 1;
    }

    @Override
    public void append(List<Change> changes, List<JournalEntry> sent) {
        if (header.pid() != ProcessHandle.current().pid()) {
            header = header.takenOver();
            folder.write(header, folder.storedHeader());
        }
        int batch = nextBatch();
        folder.writeChanges(batch, changes);
        lastBatch = batch;
        index.add(batch, sent);
        index.noteReverts();
        Path last = folder.path().resolveSibling(LAST_BATCH);
        try {
            // Only running processes read it, so it needn't survive a power cut.
            Files.writeString(last, folder.id() + " " + batch);
        } catch (IOException e) {
            throw DendroException.of("write", last, e);
        }
    }

    @Override
    public void record(int batch, List<JournalEntry> entries) {
        folder.writeEntries(batch, entries);
    }

    @Override
    public void amend(Collection<JournalEntry> entries) {
        entries.stream().collect(Collectors.groupingBy(JournalEntry::batch)).forEach((batch, changed) -> {
            List<JournalEntry> all = new ArrayList<>(folder.entries(batch));
            changed.forEach(entry -> all.set(entry.index(), entry));
            folder.writeEntries(batch, all);
        });
    }

    @Override
    public void keepForGood(String why) {
        StoredJson.write(
                folder.keepFile(),
                StoredJson.header(RecordCodec.FORMAT).add("why", why).build());
    }

    @Override
    public void label(String label) {
        folder.addLabel(label);
    }

    @Override
    public void endPlan() {
        header = header.withPlanDone();
        folder.write(header, folder.storedHeader());
    }

    @Override
    public void finish(String why) {
        PushEntries entries = folder.entries();
        amend(entries.in(JournalEntry.State.PENDING).stream()
                .map(entry -> entry.with(JournalEntry.State.DROPPED, Reason.STOPPED, why))
                .toList());
        boolean damaged = header.damage() != null;
        if (damaged) {
            folder.setHeaderAside();
        }
        header = header.finishedWith(entries.in(JournalEntry.State.WRITTEN).size());
        folder.write(header, damaged ? JsonObject.EMPTY : folder.storedHeader());
        index.write();
    }

    @Override
    public void discard() {
        index.reverted().stream()
                .map(folder::sibling)
                .filter(Objects::nonNull)
                .forEach(target -> target.forgetRevert(folder.id()));
        index.forgetReverted();
        index.write();
        discarded = true;
    }

    /** Windows doesn't rename a folder that has an open file, so a discarded push is removed only now. */
    @Override
    public void close() {
        lock.close();
        if (discarded) {
            folder.delete();
        }
    }
}
