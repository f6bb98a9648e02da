package dendro.model.store.blob;

import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.json.Document;
import dendro.model.json.JsonString;
import dendro.model.realm.BucketAddress;
import dendro.model.realm.Login;
import dendro.model.realm.PasswordNeeded;
import dendro.model.realm.Passwords;
import dendro.model.save.Store;
import dendro.model.save.Unreachable;
import dendro.model.save.Write;
import io.minio.GetObjectArgs;
import io.minio.GetObjectResponse;
import io.minio.ListObjectsArgs;
import io.minio.MinioClient;
import io.minio.ObjectWriteArgs;
import io.minio.PutObjectArgs;
import io.minio.RemoveObjectArgs;
import io.minio.Result;
import io.minio.StatObjectArgs;
import io.minio.StatObjectResponse;
import io.minio.errors.ErrorResponseException;
import io.minio.errors.MinioException;
import io.minio.messages.Item;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import okhttp3.Dns;
import okhttp3.OkHttpClient;
import org.jspecify.annotations.Nullable;

/**
 * The objects of an S3 bucket, by path-style URLs. Its credentials are only those of the connection. A write is sent
 * once, and on condition that the object is still as it was read.
 */
public final class BucketBlobs implements Blobs {
    private static final Set<String> BAD_LOGIN = Set.of("InvalidAccessKeyId", "SignatureDoesNotMatch");
    private static final Set<String> RACED = Set.of("PreconditionFailed", "ConditionalRequestConflict", "NoSuchKey");
    private static final int SERVER_ERROR = 500;

    private final BucketAddress address;
    private final Passwords passwords;
    private final Duration patience;
    private final OkHttpClient http;
    private volatile @Nullable MinioClient client;

    private interface Request<T> {
        T send(MinioClient client) throws MinioException, IOException;
    }

    /** The server's refusal of a request. */
    private static final class Denied extends DendroException {
        private final String code;

        Denied(String message, String code, Throwable cause) {
            super(message, cause);
            this.code = code;
        }
    }

    public BucketBlobs(BucketAddress address, Passwords passwords, Duration patience) {
        this.address = address;
        this.passwords = passwords;
        this.patience = patience;
        http = new OkHttpClient.Builder()
                .dns(host -> Dns.SYSTEM.lookup(
                        host.equalsIgnoreCase(address.endpoint().host())
                                ? address.endpoint().reachableHost()
                                : host))
                .connectTimeout(patience)
                .readTimeout(patience)
                .writeTimeout(patience)
                .followRedirects(false)
                .build();
    }

    @Override
    public String location(String key) {
        return "s3://" + address.bucket() + (key.isEmpty() ? "" : "/" + key);
    }

    @Override
    public Stream<Entry> list(String prefix) {
        ListObjectsArgs all = ListObjectsArgs.builder()
                .bucket(address.bucket())
                .prefix(prefix)
                .recursive(true)
                .build();
        return StreamSupport.stream(loggedIn().listObjects(all).spliterator(), false)
                .map(result -> ask("", unused -> result.get()))
                .filter(item -> !item.objectName().endsWith("/"))
                .map(item -> entry(item.objectName(), item.lastModified().toInstant(), item.size(), item.etag()));
    }

    @Override
    public @Nullable Entry peek(String key) {
        return unlessMissing(key, s3 -> {
            StatObjectResponse head = s3.statObject(StatObjectArgs.builder()
                    .bucket(address.bucket())
                    .object(key)
                    .build());
            return entry(key, head.lastModified().toInstant(), head.size(), head.etag());
        });
    }

    @Override
    public @Nullable Content get(String key) {
        Content content = unlessMissing(key, s3 -> {
            try (GetObjectResponse object = s3.getObject(
                    GetObjectArgs.builder().bucket(address.bucket()).object(key).build())) {
                byte[] bytes = object.readNBytes((int) Document.mostInMemory());
                if (object.read() >= 0) {
                    throw new DendroException(location(key) + " is over the limit of " + (Document.mostInMemory() >> 20)
                            + " MiB for one blob in memory");
                }
                Instant modified = requireNonNullElse(object.headers().getInstant("Last-Modified"), Instant.EPOCH);
                return new Content(
                        entry(
                                key,
                                modified,
                                bytes.length,
                                requireNonNullElse(object.headers().get("ETag"), "")),
                        bytes);
            }
        });
        // SeaweedFS answers for a folder too, with no bytes and no tag.
        return content != null
                        && content.bytes().length == 0
                        && content.entry().tag().isEmpty()
                ? null
                : content;
    }

    @Override
    public @Nullable String objection(String key, long size) {
        return isObjectName(key)
                ? null
                : new JsonString(key).brief()
                        + " can't be an object's name: it has an empty part, or one that is . or ..";
    }

    @Override
    public Write.Result put(String key, @Nullable Content old, byte @Nullable [] bytes) {
        Map<String, String> condition = old == null
                ? Map.of("If-None-Match", "*")
                : Map.of("If-Match", '"' + old.entry().tag() + '"');
        try {
            return ask(key, s3 -> {
                if (bytes == null) {
                    s3.removeObject(RemoveObjectArgs.builder()
                            .bucket(address.bucket())
                            .object(key)
                            .extraHeaders(condition)
                            .build());
                } else {
                    // One part, so that the condition covers all of it.
                    s3.putObject(PutObjectArgs.builder().bucket(address.bucket()).object(key).stream(
                                    new ByteArrayInputStream(bytes),
                                    (long) bytes.length,
                                    Math.max(ObjectWriteArgs.MIN_MULTIPART_SIZE, bytes.length + 1L))
                            .headers(condition)
                            .build());
                }
                return Write.Result.WRITTEN;
            });
        } catch (Unreachable e) {
            return Write.Result.unknown(String.valueOf(e.getMessage()));
        } catch (Denied e) {
            if (!RACED.contains(e.code)) {
                throw e;
            }
            return afterRace(key, bytes);
        }
    }

    @Override
    public void close() {
        http.dispatcher().executorService().shutdown();
        http.connectionPool().evictAll();
    }

    /** The HTTP client sends a request again if its connection breaks, and the first may have got through. */
    private Write.Result afterRace(String key, byte @Nullable [] bytes) {
        try {
            Content now = get(key);
            return Arrays.equals(now == null ? null : now.bytes(), bytes)
                    ? Write.Result.unknown(
                            "The blob has the new content, but Dendro can't tell whether this push wrote it")
                    : Write.Result.CHANGED;
        } catch (DendroException e) {
            return Write.Result.unknown(String.valueOf(e.getMessage()));
        }
    }

    /** A listing has finer times than a request for one object. */
    private static Entry entry(String key, Instant modified, long size, String tag) {
        return new Entry(key, new Store.Stamp(modified.truncatedTo(ChronoUnit.SECONDS), size), tag.replace("\"", ""));
    }

    private static boolean isObjectName(String key) {
        return Stream.of(key.split("/", -1)).noneMatch(part -> part.matches("(?s)\\.{0,2}|.*\\p{Cc}.*"));
    }

    private <T> @Nullable T unlessMissing(String key, Request<T> request) {
        try {
            return isObjectName(key) ? ask(key, request) : null;
        } catch (Denied e) {
            if (e.code.equals("NoSuchKey")) {
                return null;
            }
            throw e;
        }
    }

    /** @throws PasswordNeeded if the secret key is missing or wrong */
    private synchronized MinioClient loggedIn() {
        MinioClient known = client;
        if (known == null) {
            known = passwords.loggingIn(this::logIn);
            client = known;
        }
        return known;
    }

    private MinioClient logIn() {
        Login login = Login.of(address.endpoint());
        MinioClient.Builder builder = MinioClient.builder()
                .endpoint(address.server())
                .region(address.region())
                .httpClient(http);
        if (login != null) {
            String secret = passwords.find(login);
            if (secret == null || secret.isEmpty()) {
                throw new PasswordNeeded(login, null);
            }
            builder.credentials(address.endpoint().user(), secret);
        }
        MinioClient made = builder.build();
        made.disableVirtualStyleEndpoint();
        made.setRetry(null, null, null);
        try {
            send(made, "", s3 -> {
                Iterator<Result<Item>> first = s3.listObjects(ListObjectsArgs.builder()
                                .bucket(address.bucket())
                                .maxKeys(1)
                                .build())
                        .iterator();
                return first.hasNext() && first.next().get() != null;
            });
        } catch (Denied e) {
            throw login != null && BAD_LOGIN.contains(e.code) ? new PasswordNeeded(login, e.code) : e;
        }
        return made;
    }

    private <T> T ask(String key, Request<T> request) {
        return send(loggedIn(), key, request);
    }

    private <T> T send(MinioClient s3, String key, Request<T> request) {
        try {
            return request.send(s3);
        } catch (ErrorResponseException e) {
            String code = String.valueOf(e.errorResponse().code());
            String message = address.server() + " refused " + location(key) + ": " + code + " ("
                    + e.errorResponse().message() + ")";
            throw e.response().code() >= SERVER_ERROR ? new Unreachable(message, e) : new Denied(message, code, e);
        } catch (MinioException | IOException | IllegalStateException e) {
            Throwable cause = e;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            // The HTTP client ends a wait by closing the socket, and MinIO's client passes on only that.
            if (cause instanceof SocketTimeoutException || "Socket closed".equals(cause.getMessage())) {
                throw new Unreachable(
                        "The S3 server at " + address.server() + " didn't answer within " + patience.toSeconds() + " s",
                        e);
            }
            throw new Unreachable(
                    "The S3 server at " + address.server() + " gave no usable answer: "
                            + String.valueOf(cause.getMessage())
                                    .lines()
                                    .findFirst()
                                    .orElse(""),
                    e);
        }
    }
}
