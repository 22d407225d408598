package io.github.snakeengine.examples.daily;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.util.concurrent.Callable;
import java.util.logging.Level;
import java.util.logging.Logger;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** Starts the server, which then runs until the process is ended. */
@Command(
        name = "daily",
        description = "Serves a daily snake challenge, and believes only the scores it can replay.",
        sortOptions = false)
public final class Main implements Callable<Integer> {
    /** Held, since a logger that is collected forgets its level. */
    private static final Logger SQLITE_LOG = Logger.getLogger("org.sqlite");

    @Option(names = "--port", paramLabel = "N", description = "8080 by default; 0 takes any free port.")
    private int port = 8080;

    @Option(names = "--host", paramLabel = "H", description = "Where to listen; loopback by default.")
    private InetAddress host = InetAddress.getLoopbackAddress();

    @Option(names = "--data", paramLabel = "DIR", description = "For the secret and the scores; daily-data by default.")
    private Path data = Path.of("daily-data");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    public static void main(String[] args) {
        int status = new CommandLine(new Main())
                .setParameterExceptionHandler((bad, given) -> fail(ExitCode.USAGE, bad.getMessage() + " (see --help)"))
                .execute(args);
        if (status != ExitCode.OK) {
            System.exit(status);
        }
    }

    @Override
    public Integer call() {
        if (port < 0 || port > 65_535) {
            return fail(ExitCode.USAGE, "--port is " + port + ", but must be from 0 to 65535");
        }
        SQLITE_LOG.setLevel(Level.OFF); // It logs a stack trace for a failure that it then throws.
        try {
            DailyServer server = DailyServer.start(new InetSocketAddress(host, port), data, Clock.systemUTC());
            Runtime.getRuntime().addShutdownHook(new Thread(server::close));
            System.out.println("The daily challenge is at " + server.address());
            System.out.println(
                    "Play it in a browser, or: examples/run terminal --daily " + server.address() + " --name YOU");
            return ExitCode.OK;
        } catch (SocketException e) {
            return fail(
                    ExitCode.SOFTWARE,
                    "cannot listen on " + host.getHostAddress() + ", port " + port + ": " + e.getMessage());
        } catch (Database.NotLoaded e) {
            return fail(ExitCode.SOFTWARE, String.valueOf(e.getMessage()));
        } catch (AccessDeniedException e) {
            return fail(ExitCode.SOFTWARE, "cannot keep data in " + data + ": no permission to use " + e.getFile());
        } catch (IOException | SQLException e) {
            return fail(ExitCode.SOFTWARE, "cannot keep data in " + data + ": " + e.getMessage());
        }
    }

    private static int fail(int status, String message) {
        System.err.println("daily: " + message);
        return status;
    }
}
