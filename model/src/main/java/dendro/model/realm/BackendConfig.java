package dendro.model.realm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.file.Folders;
import dendro.model.realm.Connection.Part;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Turns the merged configuration that the backend's {@code get-config} writes into a connection. */
final class BackendConfig {
    private final Path file;
    private final ConfigTree root;
    private final Passwords passwords;
    private final List<String> notes = new ArrayList<>();
    private Connection connection = Connection.EMPTY;

    /** @param passwords gets the secrets, in memory only */
    BackendConfig(Path file, Passwords passwords) {
        this.file = file;
        this.passwords = passwords;
        root = ConfigTree.read(file);
    }

    static boolean isOne(ConfigTree root) {
        return !root.at("director.frontend").isEmpty()
                || !root.at("realm.instances").isEmpty();
    }

    /** @param wanted a realm's key or name; empty for the only one */
    FoundConnection read(String wanted) {
        if (!isOne(root)) {
            throw new DendroException(file
                    + " has neither director.frontend nor realm.instances, so it isn't the backend's merged configuration. Create that file with `"
                    + BackendFolder.GET_CONFIG + "`");
        }
        String key = realmKey(wanted);
        ConfigTree realm = root.at("realm.instances").children().getOrDefault(key, root.at("realm.instances"));
        director();
        if (root.at("realm.instances").children().size() > 1) {
            set(Part.REALM, realm.text("name").isEmpty() ? key : realm.text("name"), "name");
        }
        if (isPostgres(realm)) {
            postgres(Part.DATABASE, realm, "realm");
            postgres(Part.DIRECTOR_DATABASE, root.at("director"), "director");
        } else {
            sqlite(Part.DATABASE, realm, "realm-" + key + "-dev.db");
            sqlite(Part.DIRECTOR_DATABASE, root.at("director"), "director-dev.db");
            if (root.is("environment.clean-db-on-dev-initiator-start", true)) {
                notes.add("This backend deletes its databases each time it starts.");
            }
        }
        set(Part.ARCHIVAL_DAYS, realm.text("characters.archival-period-days"), "characters.archival-period-days");
        blobs(realm.at("persistence.blobs"));
        project(realm.text("game-servers.local.project"));
        // A port-forward looks local, so the configuration's word counts. It never unmarks a realm on another machine.
        if (root.is("environment.development", false)) {
            connection = connection.with(Part.ENVIRONMENT, Environment.PRODUCTION.toString());
        }
        return new FoundConnection(connection, List.copyOf(notes));
    }

    private String realmKey(String wanted) {
        Map<String, ConfigTree> realms = root.at("realm.instances").children();
        List<String> fitting = realms.entrySet().stream()
                .filter(realm -> wanted.isEmpty()
                        ? !realm.getValue().is("enabled", false)
                        : wanted.equalsIgnoreCase(realm.getKey())
                                || wanted.equalsIgnoreCase(realm.getValue().text("name")))
                .map(Map.Entry::getKey)
                .toList();
        if (fitting.size() != 1 && !realms.isEmpty()) {
            throw new DendroException(
                    file + (wanted.isEmpty() ? " has several realms: " : " has no realm " + wanted + ". It has: ")
                            + String.join(", ", realms.keySet()) + ". Choose one of these realms");
        }
        return realms.isEmpty() ? "default" : fitting.get(0);
    }

    private void director() {
        ConfigTree external = root.at("director.frontend.connection.external");
        if (external.text("host").isEmpty()) {
            notes.add(
                    "The configuration has no director.frontend.connection.external.host, so the Director is left out.");
            return;
        }
        String user = or(root.text("admin.default-user.username"), "admin");
        String port = isPort(external.text("port")) ? ":" + external.text("port") : "";
        set(
                Part.DIRECTOR,
                (external.is("tls", true) ? "wss://" : "ws://") + encoded(user) + "@" + external.text("host") + port,
                "director.frontend.connection.external");
        keepPassword(Part.DIRECTOR, root.text("admin.default-user.password"));
    }

    private boolean isPostgres(ConfigTree realm) {
        return or(root.text("persistence.database.provider"), realm.text("persistence.database.provider"))
                .startsWith("postgres");
    }

    /** The runtime's login has the fewer rights, and is taken unless only the cluster can reach its host. */
    private void postgres(Part part, ConfigTree owner, String usualSchema) {
        List<ConfigTree> usable = new ArrayList<>(List.of(
                owner.at("persistence.database.runtime-access"), owner.at("persistence.database.deployment-access")));
        usable.removeIf(
                access -> access.text("host").isEmpty() || access.text("port").equals("-1"));
        if (usable.isEmpty()) {
            notes.add(
                    "The " + usualSchema
                            + "'s database is reached through a port-forward, or has no host, so it is left out. Forward its port, and add it as postgresql://user@localhost:PORT/redwood.");
            return;
        }
        ConfigTree access = usable.stream()
                .filter(each -> !isInCluster(each.text("host")))
                .findFirst()
                .orElse(usable.get(0));
        if (isInCluster(access.text("host"))) {
            notes.add("The host " + access.text("host")
                    + " may be reachable only inside the cluster. If so, forward its port, and change the "
                    + usualSchema
                    + "'s database to localhost.");
        }
        set(
                part,
                "postgresql://" + (access.text("user").isEmpty() ? "" : encoded(access.text("user")) + "@")
                        + access.text("host") + (isPort(access.text("port")) ? ":" + access.text("port") : "") + "/"
                        + encoded(or(access.text("database"), "redwood")) + "?schema="
                        + encoded(or(access.text("schema"), usualSchema)),
                "persistence.database");
        keepPassword(part, access.text("password"));
    }

    private void sqlite(Part part, ConfigTree owner, String usualName) {
        set(
                part,
                located(or(owner.text("development.db-file"), usualName).replaceFirst("^file:", ""))
                        .toString(),
                "development.db-file");
    }

    private void blobs(ConfigTree blobs) {
        if (blobs.text("provider").equals("stub")) {
            set(
                    Part.BLOBS,
                    located(or(blobs.text("stub.base-dir"), "blobs")).toString(),
                    "persistence.blobs.stub.base-dir");
        } else if (blobs.text("provider").equals("s3")) {
            bucket(blobs.text("s3.bucket"), blobs.at("s3.connection"));
        }
    }

    private void bucket(String bucket, ConfigTree server) {
        String endpoint = server.text("endpoint");
        if (bucket.isEmpty()
                || !endpoint.matches("https?://.+")
                || isInCluster(endpoint.replaceAll("^https?://|[:/].*", ""))) {
            notes.add(
                    "The blobs' S3 endpoint is missing, or reachable only inside the cluster, so the blobs are left out. Add "
                            + BucketAddress.SCHEME + or(bucket, "BUCKET")
                            + " with an endpoint that this machine can reach.");
            return;
        }
        String accessKey = server.text("credentials.access-key-id");
        set(Part.BLOBS, BucketAddress.SCHEME + bucket, "persistence.blobs.s3.bucket");
        set(
                Part.BLOB_ENDPOINT,
                accessKey.isEmpty() ? endpoint : endpoint.replace("://", "://" + encoded(accessKey) + "@"),
                "persistence.blobs.s3.connection.endpoint");
        set(Part.BLOB_REGION, server.text("region"), "persistence.blobs.s3.connection.region");
        keepPassword(Part.BLOB_ENDPOINT, accessKey.isEmpty() ? "" : server.text("credentials.secret-access-key"));
    }

    private void project(String uproject) {
        Path projectFile = uproject.isEmpty() ? null : located(uproject).resolveSibling("dendro.json");
        if (projectFile != null && Files.exists(projectFile)) {
            connection = connection.with(Part.PROJECT, projectFile.toString());
        }
    }

    /** A path is relative to the backend's folder, which the configuration is taken to be in, or below. */
    private Path located(String path) {
        Path relative = Folders.typed(path);
        for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
            if (Files.exists(folder.resolve(relative))) {
                return folder.resolve(relative);
            }
        }
        return file.resolveSibling(relative);
    }

    private void set(Part part, String text, String key) {
        try {
            connection = connection.with(part, text);
        } catch (DendroException e) {
            throw new DendroException(file + ", " + key + ": " + e.getMessage(), e);
        }
    }

    private void keepPassword(Part part, String password) {
        if (!password.isEmpty()) {
            passwords.put(requireNonNull(Login.of(connection, part)), password);
        }
    }

    private static boolean isInCluster(String host) {
        return host.matches("(?i)(?!localhost$)[^.]+|.*\\.svc(\\..*)?");
    }

    private static boolean isPort(String text) {
        return text.matches("[1-9]\\d{0,4}");
    }

    private static String or(String text, String otherwise) {
        return text.isEmpty() ? otherwise : text;
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
