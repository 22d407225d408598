package io.github.snakeengine.examples.arena.load;

/** A player who stays, and who tries again after a while if the server has no room. */
final class Patient implements Client {
    private static final int ACTS_BETWEEN_TRIES = 5 * Crowd.ACTS_PER_SECOND;

    private final Crowd crowd;
    private Player player;
    private int actsWaited;

    Patient(Crowd crowd) {
        this.crowd = crowd;
        player = new Player(crowd);
    }

    @Override
    public void act() {
        if (player.wasRefused() && ++actsWaited % ACTS_BETWEEN_TRIES == 0) {
            player = new Player(crowd);
        }
    }

    @Override
    public void leave() {
        player.leave();
    }
}
