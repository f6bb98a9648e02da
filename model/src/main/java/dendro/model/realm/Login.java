package dendro.model.realm;

import dendro.model.Internal;
import org.jspecify.annotations.Nullable;

/**
 * An account that has a password.
 *
 * @param account its address with the user, by which the keyring knows it
 * @param variable the environment variable that may hold the password
 */
public record Login(String account, String variable) {
    @Internal
    public static Login of(ServerAddress director) {
        return new Login(
                director.endpoint().replace("://", "://" + director.url().user() + "@"), "DENDRO_PASSWORD");
    }

    @Internal
    public static Login of(DatabaseAddress.Postgres database) {
        return new Login(
                "postgresql://" + database.user() + "@" + database.url().host() + ":" + database.port(), "PGPASSWORD");
    }

    /** That of an S3 endpoint, whose password is the secret key; null if it names no access key. */
    @Internal
    public static @Nullable Login of(Url endpoint) {
        return endpoint.user().isEmpty() ? null : new Login(endpoint.toString(), "DENDRO_S3_SECRET");
    }

    /** The login of one part of a connection; null if that part is missing or has none. */
    public static @Nullable Login of(Connection connection, Connection.Part part) {
        String text = connection.get(part);
        if (text.isEmpty()) {
            return null;
        }
        return switch (part) {
            case BLOB_ENDPOINT -> of(BucketAddress.endpoint(text));
            case DIRECTOR -> of(ServerAddress.parse(text));
            case DATABASE, DIRECTOR_DATABASE ->
                DatabaseAddress.parse(text) instanceof DatabaseAddress.Postgres server ? of(server) : null;
            default -> null;
        };
    }
}
