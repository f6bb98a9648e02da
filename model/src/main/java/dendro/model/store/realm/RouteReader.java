package dendro.model.store.realm;

import static java.util.Objects.requireNonNull;

import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.Merge;
import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.LoneSave;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Store;
import dendro.model.save.Unreachable;
import dendro.model.store.sql.RealmDatabase;
import dendro.model.store.wire.Refusal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads each save by the route that has most of it, and lays what a sidecar knows over that. */
final class RouteReader {
    private static final List<Kind> ORDER =
            List.of(Kind.CHARACTER, Kind.PLAYER, Kind.GLOBAL, Kind.WORLD, Kind.ZONE, Kind.ITEM);

    private final Routes routes;
    private final @Nullable DirectorReads api;

    RouteReader(Routes routes, @Nullable DirectorReads api) {
        this.routes = routes;
        this.api = api;
    }

    /** Twins of the keys come along. */
    List<Save> read(Collection<Key> keys) {
        Map<Boolean, List<Key>> stored = keys.stream()
                .collect(Collectors.partitioningBy(
                        key -> routes.database(key.kind()) != null && !RealmShape.isUnborn(key)));
        Map<Key, Save> saves = new LinkedHashMap<>();
        for (RealmDatabase database : routes.databases()) {
            database.read(requireNonNull(stored.get(true)).stream()
                            .filter(key -> routes.database(key.kind()) == database)
                            .toList())
                    .forEach(save -> saves.put(save.key(), save));
        }
        if (api != null) {
            api.read(requireNonNull(stored.get(false))).forEach(save -> saves.put(save.key(), save));
        }
        keys.forEach(key -> saves.compute(key, (unused, save) -> overlaid(save, live(key))));
        return List.copyOf(saves.values());
    }

    /** Databases are read a page at a time, one page ahead of the walk. */
    Store.Walk walk(ScanHint hint) {
        List<Supplier<Iterator<List<Store.Bundle>>>> parts = new ArrayList<>();
        long expected = 0;
        for (Kind kind : ORDER.stream().filter(hint.kinds()::contains).toList()) {
            RealmDatabase database = routes.database(kind);
            Map<Key, Save> unmet = new TreeMap<>(live(kind));
            // The server judges a filter by the stored values, which live ones may differ from.
            ScanHint narrowing = unmet.isEmpty() ? hint : ScanHint.ALL;
            List<Store.Bundle> told = database != null || api == null
                    ? List.of()
                    : told(api, kind, hint).stream()
                            .<Store.Bundle>map(LoneSave::of)
                            .toList();
            parts.add(() -> new Iterator<>() {
                private final Iterator<List<Store.Bundle>> pages = database != null
                        ? database.pages(kind, narrowing)
                        : List.of(told).iterator();

                @Override
                public boolean hasNext() {
                    return pages.hasNext() || !unmet.isEmpty();
                }

                @Override
                public List<Store.Bundle> next() {
                    return pages.hasNext() ? overlaid(pages.next(), unmet) : rest(unmet);
                }
            });
            expected += database != null ? database.count(kind) : Math.max(told.size(), unmet.size());
        }
        return new Store.Walk(new Pages(parts.iterator()), (int) Math.min(Integer.MAX_VALUE, expected));
    }

    /** Beside a database, global data that can't be read stops no scan. */
    private List<Save> told(DirectorReads reads, Kind kind, ScanHint hint) {
        if (kind != Kind.GLOBAL || routes.database(Kind.CHARACTER) == null) {
            return reads.all(kind);
        }
        if (!hint.readsGlobals()) {
            return DirectorReads.unreadGlobals();
        }
        List<Save> globals = new ArrayList<>();
        for (Key key : DirectorReads.GLOBALS) {
            try {
                globals.addAll(reads.read(List.of(key)));
            } catch (Unreachable | Refusal e) {
                routes.warn(key + " is left out. " + e.getMessage() + ".");
            }
        }
        return globals;
    }

    /** What the sidecars have of a kind. */
    Map<Key, Save> live(Kind kind) {
        Map<Key, Save> saves = new HashMap<>();
        for (Sidecar sidecar : ScanHint.MAPS.kinds().contains(kind) ? routes.sidecars() : List.<Sidecar>of()) {
            if (sidecar.isUp() || routes.database(kind) == null) {
                sidecar.zone().all().stream()
                        .filter(save -> save.key().kind() == kind)
                        .forEach(save -> saves.putIfAbsent(save.key(), save));
            }
        }
        return saves;
    }

    /** @param live loses the saves that were laid over a bundle */
    static List<Store.Bundle> overlaid(List<Store.Bundle> bundles, Map<Key, Save> live) {
        return bundles.stream()
                .map(bundle -> {
                    Save news = live.remove(bundle.key());
                    return news == null
                            ? bundle
                            : new LoneSave(
                                    bundle.key(),
                                    List.of(bundle.mark(), RealmShape.root(news.document())),
                                    () -> overlaid(
                                            bundle.read().stream().findFirst().orElse(null), news));
                })
                .toList();
    }

    /** The saves that only a sidecar has. It empties the map. */
    static List<Store.Bundle> rest(Map<Key, Save> live) {
        List<Store.Bundle> rest =
                live.values().stream().<Store.Bundle>map(LoneSave::of).toList();
        live.clear();
        return rest;
    }

    private @Nullable Save live(Key key) {
        Sidecar sidecar = routes.sidecar(key);
        return sidecar == null ? null : sidecar.zone().current(key);
    }

    /** A value that only differs by the backend's spelling or rounding stays as the database has it. */
    private static @Nullable Save overlaid(@Nullable Save stored, @Nullable Save live) {
        JsonObject root = stored == null ? null : stored.root();
        if (stored == null || root == null || live == null || stored.origin().ambiguous()) {
            return stored == null ? live : stored;
        }
        for (String member : List.of("transform", "data")) {
            Json known = RealmShape.value(root, member);
            if (RealmShape.root(live.document()).get(member) instanceof JsonObject news
                    && !Merge.alike(known, news)
                    && WireValues.inexact(known) == null) {
                root = root.with(member, news);
            }
        }
        return stored.with(Document.of(root));
    }

    /** The bundles of several runs of pages. A run starts when the one before it is used up. */
    private static final class Pages implements Iterator<Store.Bundle> {
        private final Iterator<Supplier<Iterator<List<Store.Bundle>>>> parts;
        private Iterator<List<Store.Bundle>> pages = Collections.emptyIterator();
        private Iterator<Store.Bundle> page = Collections.emptyIterator();

        Pages(Iterator<Supplier<Iterator<List<Store.Bundle>>>> parts) {
            this.parts = parts;
        }

        @Override
        public boolean hasNext() {
            while (!page.hasNext() && (pages.hasNext() || parts.hasNext())) {
                if (pages.hasNext()) {
                    page = pages.next().iterator();
                } else {
                    pages = parts.next().get();
                }
            }
            return page.hasNext();
        }

        @Override
        public Store.Bundle next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            return page.next();
        }
    }
}
