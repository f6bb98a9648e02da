package dendro.app.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;

/** The window's icon in the form that a system wants. Windows and macOS both take a wrapped PNG of 256 pixels. */
final class Icons {
    private Icons() {}

    static Path write(String system, Path folder) throws IOException {
        byte[] png;
        try (InputStream in = Icons.class.getResourceAsStream("/dendro/views/shell/icon.png")) {
            png = in.readAllBytes();
        }
        return switch (system) {
            case "windows" ->
                Files.write(
                        folder.resolve("dendro.ico"),
                        java.nio.ByteBuffer.allocate(22 + png.length)
                                .order(java.nio.ByteOrder.LITTLE_ENDIAN)
                                .put(HexFormat.of().parseHex("0000010001000000000001002000"))
                                .putInt(png.length)
                                .putInt(22)
                                .put(png)
                                .array());
            case "mac" ->
                Files.write(
                        folder.resolve("dendro.icns"),
                        java.nio.ByteBuffer.allocate(16 + png.length)
                                .put("icns".getBytes(UTF_8))
                                .putInt(16 + png.length)
                                .put("ic08".getBytes(UTF_8))
                                .putInt(8 + png.length)
                                .put(png)
                                .array());
            default -> Files.write(folder.resolve("dendro.png"), png);
        };
    }
}
