package dendro.model.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLConnection;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Makes a document of a file or blob that may hold anything. */
public final class BlobContent {
    private static final String CONTENT = "content";
    public static final String OPAQUE = "opaque";

    private BlobContent() {}

    /** Bytes that can only be replaced as a whole. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
    private record Whole(byte[] bytes) implements Document.Codec {
        @Override
        public Document withRoot(Json changed, @Nullable Document was, @Nullable Document wanted) {
            throw new DendroException(
                    "This file has no values that Dendro can edit. It can only be exported or replaced");
        }
    }

    /** A save's tree is an object, so a JSON array shows under {@code value}. */
    private record InObject(Document text) implements Document.Codec {
        static Document of(Document text) {
            return Document.coded(new InObject(text), JsonObject.EMPTY.with("value", text.requireRoot()), null);
        }

        @Override
        public byte[] bytes() {
            return text.bytes();
        }

        @Override
        public Document withRoot(Json changed, @Nullable Document was, @Nullable Document wanted) {
            if (JsonPath.childCount(changed) != 1 || !(JsonPath.of("value").get(changed) instanceof JsonArray array)) {
                throw new DendroException("This blob is a JSON array, so only the elements of value can be changed");
            }
            return of(text.withRoot(array));
        }
    }

    /** A {@code .sav} file: a SaveGame, or else opaque. It never fails, and keeps the array. */
    public static Document ofSaveGame(byte[] bytes) {
        // What a crash in the middle of saving leaves behind.
        boolean cutOff = bytes.length < Integer.BYTES && "GVAS".startsWith(new String(bytes, ISO_8859_1));
        return cutOff || SaveGame.startsLikeOne(bytes) ? saveGame(bytes) : whole(OPAQUE, bytes);
    }

    /** A SaveGame, JSON, an image, or else opaque. It never fails, and keeps the array. */
    public static Document ofBlob(byte[] bytes) {
        if (SaveGame.startsLikeOne(bytes)) {
            return saveGame(bytes);
        }
        Document text = Document.read(bytes);
        if (text.root() instanceof JsonObject) {
            return text;
        }
        return text.root() instanceof JsonArray ? InObject.of(text) : whole(imageType(bytes), bytes);
    }

    /** Whether it is an image or opaque, so that its tree only describes it. */
    public static boolean isWhole(@Nullable Document document) {
        return document != null && document.codec() instanceof Whole && document.root() != null;
    }

    /** {@code SaveGame}, {@code JSON}, {@code opaque}, {@code unreadable}, or an image's media type. */
    public static String kind(Document document) {
        if (!(document.root() instanceof JsonObject root)) {
            return "unreadable";
        }
        if (isWhole(document)) {
            return requireNonNull(root.string(CONTENT));
        }
        return SaveGame.of(document) != null ? "SaveGame" : "JSON";
    }

    private static Document saveGame(byte[] bytes) {
        try {
            return SaveGame.read(bytes);
        } catch (DendroException e) {
            return Document.coded(
                    new Whole(bytes),
                    null,
                    new DendroException("the SaveGame is cut off or damaged: " + e.getMessage(), e));
        } catch (OutOfMemoryError e) {
            return Document.coded(
                    new Whole(bytes),
                    null,
                    new DendroException("the SaveGame needs more memory than Java was given; " + Words.MORE_MEMORY, e));
        }
    }

    private static Document whole(String content, byte[] bytes) {
        try {
            JsonObject root = JsonObject.builder()
                    .add(CONTENT, content)
                    .add("size", bytes.length)
                    .add("start", TreeNames.hex(Arrays.copyOf(bytes, Math.min(bytes.length, 32))))
                    .add(
                            "sha256",
                            TreeNames.hex(MessageDigest.getInstance("SHA-256").digest(bytes)))
                    .build();
            return Document.coded(new Whole(bytes), root, null);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }

    private static String imageType(byte[] bytes) {
        try {
            String type = URLConnection.guessContentTypeFromStream(new ByteArrayInputStream(bytes));
            return type != null && type.matches("image/(png|jpeg|gif)") ? type : OPAQUE;
        } catch (IOException e) {
            throw new UncheckedIOException("Reading from memory failed", e);
        }
    }
}
