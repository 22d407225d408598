package io.github.snakeengine.examples.daily.engine;

import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Game;
import io.github.snakeengine.core.Rules;
import io.github.snakeengine.core.replay.Recorder;
import io.github.snakeengine.core.replay.Replay;
import org.teavm.jso.JSExport;

/** The functions that engine.js exports. */
public final class Rounds {
    private Rounds() {}

    @JSExport
    public static LiveRound play(String map, String seed) {
        return new LiveRound(Recorder.of(Game.of(Rules.daily().withBoard(Board.parse(map)), seed)));
    }

    @JSExport
    public static LiveRound resume(String replay) {
        return new LiveRound(Recorder.resume(Replay.fromText(replay)));
    }

    @JSExport
    public static ReplayedRound watch(String replay) {
        return new ReplayedRound(Replay.fromText(replay));
    }

    @JSExport
    public static ReplayedRound watchFile(byte[] replay) {
        return new ReplayedRound(Replay.fromBytes(replay));
    }
}
