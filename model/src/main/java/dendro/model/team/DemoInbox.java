package dendro.model.team;

import static java.util.Objects.requireNonNull;

import dendro.model.change.Change;
import dendro.model.file.Folders;
import dendro.model.journal.Journal;
import dendro.model.journal.PushHeader;
import dendro.model.journal.Recipe;
import dendro.model.json.Clash;
import dendro.model.json.JsonObject;
import dendro.model.push.Inbox;
import dendro.model.push.Proposal;
import dendro.model.push.PushOptions;
import dendro.model.stored.ChangeFile;
import dendro.model.stored.StoredJson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The demo realm's proposals, in files beside its database. It has no logins, so nothing enforces a role.
 *
 * @param journal has the pushes that approved proposals
 */
public record DemoInbox(Path folder, String user, Journal journal) implements Inbox {
    private static final Pattern FILE = Pattern.compile("(\\d+)\\.proposal\\.gz");

    @Override
    @SuppressWarnings("try")
    public Proposal add(Recipe recipe, List<Change> changes, PushOptions options) {
        Clash.Side preferred = options.preference();
        JsonObject header = JsonObject.builder()
                .add("time", Instant.now().toString())
                .add("user", user)
                .add("message", options.message())
                .add("forced", options.forced())
                .add("preferred", preferred == null ? "" : preferred.name())
                .add("kind", recipe.kind().name())
                .add("details", recipe.details())
                .build();
        try (Journal.Turn turn = journal.lock()) {
            String id = Integer.toString(ids().size() + 1);
            new ChangeFile(header, changes).write(file(id));
            return get(id);
        }
    }

    @Override
    public List<Proposal> list(int mostDecided) {
        return ids().stream()
                .map(this::get)
                .filter(proposal -> mostDecided > 0 || proposal.state() == Proposal.State.PENDING)
                .toList();
    }

    @Override
    public Proposal get(String id) {
        JsonObject header = header(id);
        PushHeader push = journal.pushes().stream()
                .filter(each -> each.credit().proposal().equals(id))
                .findFirst()
                .orElse(null);
        JsonObject rejection = Files.exists(rejection(id)) ? StoredJson.read(rejection(id), 1) : JsonObject.EMPTY;
        Proposal.State undecided = rejection.size() == 0 ? Proposal.State.PENDING : Proposal.State.REJECTED;
        int saves = (int) StoredJson.number(header, "changes", 0);
        return new Proposal(
                id,
                Instant.parse(StoredJson.text(header, "time")),
                StoredJson.text(header, "user"),
                StoredJson.text(header, "message"),
                saves,
                StoredJson.flag(header, "forced"),
                StoredJson.text(header, "preferred").isEmpty()
                        ? null
                        : StoredJson.constant(header, "preferred", Clash.Side.class),
                push != null ? Proposal.State.APPROVED : undecided,
                push != null ? push.user() : StoredJson.text(rejection, "user"),
                StoredJson.text(rejection, "reason"),
                push != null ? push.id() : "",
                push != null ? Math.max(0, saves - push.saves()) : 0,
                push != null && !push.finished());
    }

    @Override
    public Recipe recipe(String id) {
        JsonObject header = header(id);
        return new Recipe(
                StoredJson.constant(header, "kind", Recipe.Kind.class),
                (JsonObject) requireNonNull(header.get("details")),
                List.of());
    }

    @Override
    public List<Change> changes(String id) {
        return ChangeFile.read(file(id), change -> change).changes();
    }

    @Override
    @SuppressWarnings("try")
    public void reject(String id, String reason) {
        try (Journal.Turn turn = journal.lock()) {
            get(id).requirePending();
            StoredJson.write(
                    rejection(id),
                    StoredJson.header(1).add("user", user).add("reason", reason).build());
        }
    }

    private List<String> ids() {
        return Folders.children(folder).stream()
                .map(file -> FILE.matcher(Folders.name(file)))
                .filter(Matcher::matches)
                .map(name -> name.group(1))
                .sorted(Comparator.<String>comparingInt(Integer::parseInt).reversed())
                .toList();
    }

    private JsonObject header(String id) {
        if (!ids().contains(id)) {
            throw Inbox.missing(id);
        }
        return ChangeFile.readHeader(file(id));
    }

    private Path file(String id) {
        return folder.resolve(id + ".proposal.gz");
    }

    private Path rejection(String id) {
        return folder.resolve(id + ".rejected.json");
    }
}
