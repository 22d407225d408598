package io.github.snakeengine.examples.battlesnake.referee;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Asks contestants, and waits for none beyond the timeout. */
final class Caller implements AutoCloseable {
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final int timeout;
    private final boolean sequential;

    /**
     * @param timeout in milliseconds
     * @param sequential whether to ask one at a time, so that bots on one machine do not compete for it
     */
    Caller(int timeout, boolean sequential) {
        this.timeout = timeout;
        this.sequential = sequential;
    }

    /** {@return a reply to each question, in their order} */
    <T> List<Reply<T>> ask(List<Callable<T>> questions) throws InterruptedException {
        List<Reply<T>> replies = new ArrayList<>();
        int atOnce = sequential ? 1 : questions.size();
        for (int from = 0; from < questions.size(); from += atOnce) {
            long sent = System.nanoTime();
            List<Callable<Reply<T>>> timed = questions.subList(from, from + atOnce).stream()
                    .<Callable<Reply<T>>>map(
                            question -> () -> new Reply<>(Optional.of(question.call()), "", System.nanoTime() - sent))
                    .toList();
            for (Future<Reply<T>> future : threads.invokeAll(timed, timeout, TimeUnit.MILLISECONDS)) {
                replies.add(outcome(future, sent));
            }
        }
        return replies;
    }

    private <T> Reply<T> outcome(Future<Reply<T>> future, long sent) throws InterruptedException {
        try {
            return future.get();
        } catch (CancellationException e) {
            return new Reply<>(Optional.empty(), "no answer in " + timeout + " ms", System.nanoTime() - sent);
        } catch (ExecutionException e) {
            Throwable cause = requireNonNull(e.getCause());
            return new Reply<>(
                    Optional.empty(),
                    requireNonNullElse(cause.getMessage(), cause.toString()),
                    System.nanoTime() - sent);
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
