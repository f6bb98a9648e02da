package dendro.model.store.wire;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.json.Document;
import dendro.model.realm.ServerAddress;
import dendro.model.save.Unreachable;
import java.io.BufferedReader;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import okio.ByteString;
import org.junit.jupiter.api.Test;

class MessageLimitTest {
    @Test
    void aMessageFarAboveTheHeapIsCutOffAtTheLimit() throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            CompletableFuture<Long> sent = CompletableFuture.supplyAsync(() -> flood(server));
            ServerAddress address = ServerAddress.parse("ws://127.0.0.1:" + server.getLocalPort());

            assertThatThrownBy(() -> Channel.open("The sidecar", address, Duration.ofSeconds(60), (event, data) -> {}))
                    .isInstanceOf(Unreachable.class)
                    .hasMessageContaining("sent a message that is over the limit of 256 MiB");
            assertThat(sent.join()).isLessThan(2 * Document.mostInMemory());
        }
    }

    /** Accepts a WebSocket, and sends one message of 8 GiB. Returns how much of it went out. */
    private static long flood(ServerSocket server) {
        long sent = 0;
        try (Socket client = server.accept()) {
            String key = new BufferedReader(new InputStreamReader(client.getInputStream(), US_ASCII))
                    .lines()
                    .filter(line -> line.startsWith("Sec-WebSocket-Key: "))
                    .findFirst()
                    .orElseThrow()
                    .substring("Sec-WebSocket-Key: ".length());
            DataOutputStream out = new DataOutputStream(client.getOutputStream());
            out.writeBytes("HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: "
                    + ByteString.encodeUtf8(key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11")
                            .sha1()
                            .base64() + "\r\n\r\n");
            out.writeShort(0x817f);
            out.writeLong(8L << 30);
            for (byte[] chunk = new byte[1 << 20]; ; sent += chunk.length) {
                out.write(chunk);
            }
        } catch (IOException cutOff) {
            return sent;
        }
    }
}
