package dendro.model.realm;

import dendro.model.DendroException;
import dendro.model.Internal;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An S3 bucket.
 *
 * @param endpoint its user is the access key's id; without one, requests aren't signed
 */
@Internal
public record BucketAddress(String bucket, Url endpoint, String region) {
    static final String SCHEME = "s3://";

    /**
     * Null unless the connection's blobs are in a bucket.
     *
     * @throws DendroException if it names no endpoint, since Dendro never guesses one
     */
    public static @Nullable BucketAddress of(Connection connection) {
        String blobs = connection.get(Connection.Part.BLOBS);
        String endpoint = connection.get(Connection.Part.BLOB_ENDPOINT);
        String region = connection.get(Connection.Part.BLOB_REGION);
        if (!blobs.startsWith(SCHEME)) {
            return null;
        }
        if (endpoint.isEmpty()) {
            throw new DendroException(blobs + " needs its S3 endpoint, as in https://ACCESS_KEY@s3.example.com");
        }
        return new BucketAddress(
                blobs.substring(SCHEME.length()), endpoint(endpoint), region.isEmpty() ? "us-east-1" : region);
    }

    static Url endpoint(String text) {
        Url url = Url.parse(text, Set.of("http", "https"), "https://ACCESS_KEY@s3.example.com");
        if (!url.path().isEmpty() || !url.query().isEmpty()) {
            throw new DendroException(url + " has a path. Give only the S3 server here, and the bucket as s3://BUCKET");
        }
        return url;
    }

    static String checked(String text) {
        String bucket = text.substring(SCHEME.length()).replaceFirst("/$", "");
        if (!bucket.matches("[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]") || bucket.matches(".*(\\.\\.|\\.-|-\\.).*|[0-9.]+")) {
            throw new DendroException(Url.redacted(text)
                    + " is not a bucket like s3://redwood-blobs. Redwood keeps its blobs at the bucket's root");
        }
        return SCHEME + bucket;
    }

    /** The endpoint without its user. */
    public String server() {
        return endpoint.scheme() + "://" + endpoint.hostAndPort();
    }
}
