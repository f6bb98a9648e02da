package dendro.model.store.wire;

import dendro.model.Words;
import dendro.model.json.Document;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import javax.net.SocketFactory;
import okhttp3.Response;
import okhttp3.WebSocket;
import okhttp3.WebSocketListener;
import okio.ByteString;
import org.jspecify.annotations.Nullable;

/** Counts a message's bytes as they arrive. OkHttp has no limit of its own, and would gather one until the heap is full. */
final class MessageLimit extends SocketFactory {
    private static final Pattern MAX_PAYLOAD = Pattern.compile("\"maxPayload\"\\s*:\\s*(\\d{1,18})");

    private final long most;
    private final AtomicLong bytes = new AtomicLong();
    private volatile long maxPayload = Long.MAX_VALUE;

    /** Its message is a clause about the server. */
    static final class TooLarge extends IOException {
        TooLarge(long most) {
            super("sent a message that is over the limit of 256 MiB"
                    + (most < Document.MAX_BYTES
                            ? ", or the " + (most >> 20) + " MiB that Java's memory allows; " + Words.MORE_MEMORY
                            : ""));
        }
    }

    MessageLimit(long most) {
        this.most = most;
    }

    /** The most bytes that the server takes in one frame, as its handshake says. Engine.IO's client doesn't read this. */
    long maxPayload() {
        return maxPayload;
    }

    /** A listener that starts the count anew after each message. */
    WebSocketListener restarting(WebSocketListener listener) {
        return new WebSocketListener() {
            @Override
            public void onOpen(WebSocket socket, Response response) {
                listener.onOpen(socket, response);
            }

            @Override
            public void onMessage(WebSocket socket, String text) {
                bytes.set(0);
                if (text.startsWith("0{")) {
                    MAX_PAYLOAD
                            .matcher(text)
                            .results()
                            .findFirst()
                            .ifPresent(found -> maxPayload = Long.parseLong(found.group(1)));
                }
                listener.onMessage(socket, text);
            }

            @Override
            public void onMessage(WebSocket socket, ByteString binary) {
                bytes.set(0);
                listener.onMessage(socket, binary);
            }

            /** OkHttp reports a close only once both sides have closed, and Engine.IO's client never answers one. */
            @Override
            public void onClosing(WebSocket socket, int code, String reason) {
                listener.onClosed(socket, code, reason);
            }

            @Override
            public void onClosed(WebSocket socket, int code, String reason) {
                listener.onClosed(socket, code, reason);
            }

            @Override
            public void onFailure(WebSocket socket, Throwable failure, @Nullable Response response) {
                listener.onFailure(socket, failure, response);
            }
        };
    }

    @Override
    public Socket createSocket() {
        return new Socket() {
            @Override
            public InputStream getInputStream() throws IOException {
                return new FilterInputStream(super.getInputStream()) {
                    @Override
                    public int read(byte[] into, int offset, int length) throws IOException {
                        int count = super.read(into, offset, length);
                        // TLS and the frames add a little to what the message itself has.
                        if (bytes.addAndGet(Math.max(0, count)) > most + most / 64) {
                            throw new TooLarge(most);
                        }
                        return count;
                    }
                };
            }
        };
    }

    @Override
    public Socket createSocket(String host, int port) throws SocketException {
        throw connectsItself();
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress local, int localPort) throws SocketException {
        throw connectsItself();
    }

    @Override
    public Socket createSocket(InetAddress host, int port) throws SocketException {
        throw connectsItself();
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress local, int localPort) throws SocketException {
        throw connectsItself();
    }

    private static SocketException connectsItself() {
        return new SocketException("Only unconnected sockets are made, as OkHttp asks for");
    }
}
