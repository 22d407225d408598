package io.github.snakeengine.examples.daily;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** What goes back to a client. */
final class Answer {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Should a name ever get past the page's escaping, the browser would still not run it. */
    private static final String POLICY = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self';"
            + " connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";

    private static final int WORTH_COMPRESSING = 256;

    private final int status;
    private final Map<String, String> headers;
    private final byte[] body;

    /** Kept, since one answer serves every request for a file. */
    private byte @Nullable [] compressed;

    private Answer(int status, Map<String, String> headers, byte[] body) {
        this.status = status;
        this.headers = headers;
        this.body = body;
    }

    static Answer json(int status, Object value) {
        return text(status, "application/json", JSON.valueToTree(value) + "\n");
    }

    static Answer error(int status, String reason) {
        return json(status, Map.of("error", reason));
    }

    static Answer text(int status, String type, String text) {
        return new Answer(status, Map.of("Content-Type", type + "; charset=utf-8"), text.getBytes(UTF_8));
    }

    static Answer download(String fileName, byte[] bytes) {
        String disposition = "attachment; filename=\"" + fileName + "\"";
        return new Answer(
                200, Map.of("Content-Type", "application/octet-stream", "Content-Disposition", disposition), bytes);
    }

    /** The same, for an address whose content never changes. */
    Answer immutable() {
        Map<String, String> all = new HashMap<>(headers);
        all.put("Cache-Control", "public, max-age=31536000, immutable");
        return new Answer(status, all, body);
    }

    void sendTo(HttpExchange exchange) throws IOException {
        Headers sent = exchange.getResponseHeaders();
        sent.set("Content-Security-Policy", POLICY);
        sent.set("X-Content-Type-Options", "nosniff");
        sent.set("Cache-Control", "no-store");
        sent.set("Vary", "Accept-Encoding");
        headers.forEach(sent::set);
        byte[] bytes = body;
        if (body.length >= WORTH_COMPRESSING && new Request(exchange).acceptsGzip()) {
            sent.set("Content-Encoding", "gzip");
            bytes = compressed();
        }
        if (exchange.getRequestMethod().equals("HEAD")) {
            exchange.sendResponseHeaders(status, -1);
        } else {
            exchange.sendResponseHeaders(status, bytes.length);
            exchange.getResponseBody().write(bytes);
            // Closing first drains the request, which a client that has been refused may never finish.
            exchange.getResponseBody().flush();
        }
    }

    private synchronized byte[] compressed() throws IOException {
        if (compressed == null) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (GZIPOutputStream gzip = new GZIPOutputStream(bytes)) {
                gzip.write(body);
            }
            compressed = bytes.toByteArray();
        }
        return compressed;
    }
}
