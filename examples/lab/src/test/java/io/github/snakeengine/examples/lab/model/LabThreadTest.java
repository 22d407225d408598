package io.github.snakeengine.examples.lab.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class LabThreadTest {
    @Test
    void obeysACommandInTheMiddleOfAnEndlessGameAtFlatOut() throws InterruptedException {
        // A person is never given up as stalled, so this snake circles for ever.
        Lab lab = new Lab(
                Preset.YOUR_TURN.setup(), setup -> game -> game.heading().clockwise());
        BlockingQueue<Snapshot> seen = new LinkedBlockingQueue<>();
        try (LabThread thread = new LabThread(lab, seen::add)) {
            thread.send(model -> model.setSpeed(Speed.FLAT_OUT));
            thread.send(Lab::playOrPause);
            await(seen, snapshot -> snapshot.moves() > 1_000);
            thread.send(Lab::playOrPause);
            Snapshot paused = await(seen, snapshot -> !snapshot.playing());
            assertEquals(Outcome.UNDECIDED, paused.position().outcome());
            thread.send(Lab::step);
            assertEquals(paused.moves() + 1, seen.take().moves());
        }
    }

    private static Snapshot await(BlockingQueue<Snapshot> seen, Predicate<Snapshot> wanted)
            throws InterruptedException {
        Snapshot snapshot = seen.take();
        while (!wanted.test(snapshot)) {
            snapshot = seen.take();
        }
        return snapshot;
    }
}
