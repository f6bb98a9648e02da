package dendro.model.store.blob;

import dendro.model.json.Document;
import dendro.model.save.BlobKeys;
import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Servers;
import dendro.model.save.Store;
import dendro.model.save.Write;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A folder's or a realm's store together with its SaveGames or blobs. No key of theirs reaches the main store. */
public final class JoinedStore implements Store {
    private final Store main;
    private final List<BlobStore> others;

    public JoinedStore(Store main, List<BlobStore> others) {
        this.main = main;
        this.others = others;
    }

    @Override
    public String identity() {
        return main.identity();
    }

    @Override
    public boolean can(Capability capability) {
        return main.can(capability);
    }

    @Override
    public boolean serves(Kind kind) {
        return kind.isBytes() ? others.stream().anyMatch(store -> store.serves(kind)) : main.serves(kind);
    }

    @Override
    public boolean walksAll(Kind kind) {
        return kind.isBytes() ? others.stream().anyMatch(store -> store.walksAll(kind)) : main.walksAll(kind);
    }

    @Override
    public Set<Kind> unlisted() {
        return all().flatMap(store -> store.unlisted().stream()).collect(Collectors.toSet());
    }

    @Override
    public List<Save> search(String text) {
        return main.search(text);
    }

    @Override
    public boolean canAskWhoPlays() {
        return main.canAskWhoPlays();
    }

    @Override
    public boolean covers(Key key) {
        Store store = storeOf(key);
        return store != null && store.covers(key);
    }

    @Override
    public List<Bundle> list() {
        return others.isEmpty()
                ? main.list()
                : all().flatMap(store -> store.list().stream()).toList();
    }

    @Override
    public Walk walk(ScanHint hint) {
        List<Walk> walks = all().map(store -> store.walk(hint)).toList();
        Iterator<Bundle> bundles = new Iterator<>() {
            private int current;

            @Override
            public boolean hasNext() {
                while (current < walks.size() - 1
                        && !walks.get(current).bundles().hasNext()) {
                    current++;
                }
                return walks.get(current).bundles().hasNext();
            }

            @Override
            public Bundle next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return walks.get(current).bundles().next();
            }
        };
        return new Walk(bundles, (int) Math.min(
                Integer.MAX_VALUE, walks.stream().mapToLong(Walk::expected).sum()));
    }

    @Override
    public List<Save> find(String key) {
        return all().flatMap(store -> store.find(key).stream()).toList();
    }

    @Override
    public Map<Key, Save> read(Collection<Key> keys) {
        return ask(keys, Store::read);
    }

    @Override
    public @Nullable Save whole(Key bundle) {
        return bundle.kind().isBytes() ? read(List.of(bundle)).get(bundle) : main.whole(bundle);
    }

    @Override
    public Map<Key, Document> layouts(Collection<Key> bundles) {
        return ask(bundles, Store::layouts);
    }

    @Override
    public Map<Key, Stamp> stamps(Collection<Key> bundles) {
        return ask(bundles, Store::stamps);
    }

    @Override
    public List<Key> blobsOf(Key character, boolean everywhere) {
        return others.stream()
                .filter(store -> store.serves(Kind.BLOB))
                .flatMap(store -> store.blobsOf(character, everywhere).stream())
                .toList();
    }

    @Override
    public Map<Key, List<Key>> owners(Collection<Key> keys) {
        Map<Key, List<Key>> owners = new HashMap<>();
        for (Key key : keys) {
            if (key.kind() == Kind.BLOB && main.serves(Kind.CHARACTER)) {
                owners.put(
                        key,
                        BlobKeys.possibleIds(key.id()).stream()
                                .map(id -> Key.character("", id))
                                .toList());
            }
        }
        Set<Key> possible = owners.values().stream().flatMap(List::stream).collect(Collectors.toSet());
        Set<Key> existing = possible.isEmpty() ? Set.of() : main.read(possible).keySet();
        owners.replaceAll((blob, characters) ->
                characters.stream().filter(existing::contains).toList());
        return owners;
    }

    @Override
    public void sweep(long pid) {
        all().forEach(store -> store.sweep(pid));
    }

    @Override
    public boolean holds(Key key, @Nullable Document stored, @Nullable Document state) {
        return key.kind().isBytes() ? Write.same(stored, state) : main.holds(key, stored, state);
    }

    @Override
    public @Nullable String objection(Write write) {
        Store store = storeOf(write.key());
        if (store != null) {
            return store.objection(write);
        }
        return write.key().kind() == Kind.BLOB
                ? "This source has no blobs. Add the blob folder, the bucket or a sidecar to a realm's connection"
                : "This source has no SaveGames folder. Open the game's folder";
    }

    @Override
    public @Nullable String denial(Write write) {
        return write.key().kind().isBytes() ? null : main.denial(write);
    }

    @Override
    public void having(Kind kind, String member, Set<String> texts, Consumer<Save> sink) {
        main.having(kind, member, texts, sink);
    }

    @Override
    public boolean takesNote(Write write) {
        return !write.key().kind().isBytes() && main.takesNote(write);
    }

    @Override
    public Servers servers() {
        return main.servers();
    }

    @Override
    public String caution(Write write) {
        if (write.key().kind() == Kind.BLOB && !main.serves(Kind.CHARACTER)) {
            return "Without the Director or the database, Dendro can't tell whether a player is using this blob";
        }
        return write.key().kind().isBytes() ? "" : main.caution(write);
    }

    @Override
    public Map<Key, String> playing(Collection<Key> bundles) {
        return main.playing(
                bundles.stream().filter(key -> !key.kind().isBytes()).toList());
    }

    /** The main store goes first, since it may throw only while nothing is written. */
    @Override
    public Map<Key, Write.Result> write(List<Write> writes) {
        List<Write> own =
                writes.stream().filter(write -> !write.key().kind().isBytes()).toList();
        if (own.size() == writes.size()) {
            return main.write(writes);
        }
        Map<Key, Write.Result> results = new HashMap<>(own.isEmpty() ? Map.of() : main.write(own));
        for (Write write : writes) {
            Store store = storeOf(write.key());
            if (store == null) {
                results.put(write.key(), Write.Result.failed(String.valueOf(objection(write))));
            } else if (write.key().kind().isBytes()) {
                results.putAll(store.write(List.of(write)));
            }
        }
        return results;
    }

    @Override
    public @Nullable Map<Key, Write.Result> writeTogether(List<Write> writes) {
        return writes.stream().anyMatch(write -> write.key().kind().isBytes()) ? null : main.writeTogether(writes);
    }

    @Override
    public void close() {
        all().forEach(Store::close);
    }

    private Stream<Store> all() {
        return Stream.concat(Stream.of(main), others.stream());
    }

    private @Nullable Store storeOf(Key key) {
        return key.kind().isBytes()
                ? others.stream().filter(store -> store.isFor(key)).findFirst().orElse(null)
                : main;
    }

    private <T> Map<Key, T> ask(Collection<Key> keys, BiFunction<Store, Collection<Key>, Map<Key, T>> question) {
        List<Key> own = keys.stream().filter(key -> !key.kind().isBytes()).toList();
        if (own.size() == keys.size()) {
            return question.apply(main, keys);
        }
        Map<Key, T> answers = new HashMap<>(own.isEmpty() ? Map.of() : question.apply(main, own));
        others.forEach(store -> answers.putAll(question.apply(store, keys)));
        return answers;
    }
}
