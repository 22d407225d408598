package io.github.snakeengine.examples.daily;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URLDecoder;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a client sent, read within limits. */
final class Request {
    /** The longest game with a turn at every move is under 170 KB as text. */
    static final int MAX_BODY_BYTES = 256 * 1024;

    /** A quality of zero means no. */
    private static final Pattern GZIP = Pattern.compile("(?i)\\bgzip\\b(?! *; *q=0[.0]* *(,|$))");

    private final HttpExchange exchange;

    Request(HttpExchange exchange) {
        this.exchange = exchange;
    }

    Optional<String> parameter(String name) {
        String query = Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
        return Arrays.stream(query.split("&", -1))
                .filter(pair -> pair.startsWith(name + "="))
                .map(pair -> URLDecoder.decode(pair.substring(name.length() + 1), UTF_8))
                .findFirst();
    }

    Optional<LocalDate> day() {
        try {
            return parameter("day").map(LocalDate::parse);
        } catch (DateTimeParseException e) {
            throw new Refusal(400, "the day must be a date like 2026-10-23");
        }
    }

    Optional<Name> name() {
        return parameter("name").map(Name::new);
    }

    /** The first place of a leaderboard to show. */
    int from() {
        return number("from", "first place").orElse(1);
    }

    Optional<Integer> rank() {
        return number("rank", "rank");
    }

    /** Which of a player's runs, from the best. */
    int run() {
        return number("run", "run").orElse(1);
    }

    private Optional<Integer> number(String name, String noun) {
        return parameter(name).map(digits -> {
            if (!digits.matches("[1-9][0-9]{0,8}")) {
                throw new Refusal(400, "the " + noun + " must be a number from 1 up");
            }
            return Integer.parseInt(digits);
        });
    }

    boolean acceptsGzip() {
        String accepted = exchange.getRequestHeaders().getFirst("Accept-Encoding");
        return accepted != null && GZIP.matcher(accepted).find();
    }

    byte[] body() throws IOException {
        // The server has refused a length that is not a number. A chunked body has none, and is cut off as it comes.
        String declared = exchange.getRequestHeaders().getFirst("Content-Length");
        if (declared == null || Long.parseLong(declared) <= MAX_BODY_BYTES) {
            byte[] body = exchange.getRequestBody().readNBytes(MAX_BODY_BYTES + 1);
            if (body.length <= MAX_BODY_BYTES) {
                return body;
            }
        }
        throw new Refusal(413, "the body is over the limit of " + MAX_BODY_BYTES + " bytes");
    }
}
