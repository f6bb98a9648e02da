package dendro.model.transfer;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.file.FileBytes;
import dendro.model.file.Folders;
import dendro.model.json.Document;
import dendro.model.stored.StoredJson;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.UUID;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A bundle's files, unpacked into a temporary folder for as long as it is open. */
public record OpenBundle(Path zip, Path folder) implements AutoCloseable {
    private static final int MOST_FILES = 100_000;
    private static final long MOST_BYTES = 2L << 30;

    public static boolean isBundle(Path path) {
        return Folders.name(path).toLowerCase(Locale.ROOT).endsWith(".zip") && Files.isRegularFile(path);
    }

    /** @throws DendroException unless it is a bundle that this release can read, and within the limits */
    public static OpenBundle unpack(Path zip, Path scratch) {
        Path folder =
                scratch.resolve("bundle-" + UUID.randomUUID()).toAbsolutePath().normalize();
        try (ZipFile packed = new ZipFile(zip.toFile())) {
            if (packed.getEntry(BundleWriter.MANIFEST) == null) {
                throw new DendroException(zip + " is not one of Dendro's bundles: it has no " + BundleWriter.MANIFEST
                        + ". Unpack it, and open the folder");
            } else if (packed.size() > MOST_FILES
                    || packed.stream().mapToDouble(ZipEntry::getSize).sum() > MOST_BYTES) {
                throw new DendroException(
                        zip + " is over the limit of " + Words.number(MOST_FILES) + " files or 2 GiB");
            }
            for (ZipEntry entry :
                    packed.stream().filter(each -> !each.isDirectory()).toList()) {
                unpack(packed, entry, folder);
            }
            StoredJson.read(folder.resolve(BundleWriter.MANIFEST), BundleWriter.FORMAT);
            return new OpenBundle(zip, folder);
        } catch (IOException | InvalidPathException | DendroException e) {
            Folders.delete(folder);
            throw e instanceof DendroException known
                    ? known
                    : new DendroException(zip + " can't be unpacked: " + e.getMessage(), e);
        }
    }

    /** Its note; empty if it has none. */
    public String note() {
        Path file = folder.resolve("NOTE.txt");
        return Files.isRegularFile(file) ? Document.read(file).text().strip() : "";
    }

    private static void unpack(ZipFile packed, ZipEntry entry, Path folder) throws IOException {
        Path file = folder.resolve(entry.getName()).normalize();
        if (!file.startsWith(folder) || entry.getSize() < 0 || entry.getSize() > FileBytes.MOST) {
            throw new IOException(entry.getName() + " is outside the bundle, or is over the limit of 256 MiB");
        }
        Files.createDirectories(requireNonNull(file.getParent()));
        try (InputStream in = packed.getInputStream(entry)) {
            // No more than it says that it has, which is what the limits were checked against.
            Files.write(file, in.readNBytes((int) entry.getSize()));
        }
    }

    @Override
    public void close() {
        Folders.delete(folder);
    }
}
